package dev.kiln.sample;

import dev.kiln.runtime.sound.Audio;

/** A line of the title screen's menu. */
enum Entry {
    GALLERY("Gallery", "Every pattern, up to 100,000 bullets");

    final String title;
    final String blurb;

    Entry(String title, String blurb) {
        this.title = title;
        this.blurb = blurb;
    }

    Mode start(Audio audio) {
        return switch (this) {
            case GALLERY -> new Gallery();
        };
    }
}
