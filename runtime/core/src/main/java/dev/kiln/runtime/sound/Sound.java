package dev.kiln.runtime.sound;

import dev.kiln.runtime.content.Content;
import dev.kiln.runtime.internal.asset.ContentResources;
import java.util.function.Supplier;

/** A sound of the content. Its bytes are read only when something asks for them. */
public final class Sound implements Content {
    /** The kinds of file that a sound is baked as. Both have one or two channels. */
    public enum Encoding {
        /** 16-bit PCM, after the plain header of 44 bytes. */
        WAV,
        /** Ogg Vorbis, as it was in the content. */
        OGG
    }

    /** It is no lambda, because linking one would cost the tick that first plays a sound a millisecond or more. */
    private static final class BakedFile implements Supplier<byte[]> {
        private final Class<?> beside;
        private final String resource;

        BakedFile(Class<?> beside, String resource) {
            this.beside = beside;
            this.resource = resource;
        }

        @Override
        public byte[] get() {
            return ContentResources.read(beside, resource);
        }
    }

    /** Stands for a sound that the content lacks. A world never passes it to its {@link Audio}. */
    public static final Sound SILENCE = new Sound("", Encoding.WAV, () -> new byte[0]);

    private final String id;
    private final Encoding encoding;
    private final Supplier<byte[]> bytes;

    /** A sound whose file a supplier gives. */
    public Sound(String id, Encoding encoding, Supplier<byte[]> bytes) {
        this.id = id;
        this.encoding = encoding;
        this.bytes = bytes;
    }

    /** A sound that the compiler baked beside a generated class. */
    public static Sound baked(String id, Encoding encoding, Class<?> beside, String resource) {
        return new Sound(id, encoding, new BakedFile(beside, resource));
    }

    @Override
    public String id() {
        return id;
    }

    /** What kind of file {@link #bytes} is. */
    public Encoding encoding() {
        return encoding;
    }

    /** The whole file, read anew by each call. */
    public byte[] bytes() {
        return bytes.get();
    }

    @Override
    public String toString() {
        return id;
    }
}
