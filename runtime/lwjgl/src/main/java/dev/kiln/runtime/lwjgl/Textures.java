package dev.kiln.runtime.lwjgl;

import dev.kiln.runtime.draw.Picture;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.lwjgl.opengl.GL33C;

/** Keeps a texture for each picture that has been drawn, for as long as the picture lives. */
final class Textures implements AutoCloseable {
    private final Map<Picture, Texture> byPicture = new WeakHashMap<>();
    /** The map forgets a texture along with its picture, but it has still to be deleted. */
    private final Set<Texture> undeleted = new HashSet<>();

    private final ReferenceQueue<Picture> unused = new ReferenceQueue<>();
    private final int smoothSampler = sampler(GL33C.GL_LINEAR_MIPMAP_LINEAR, GL33C.GL_LINEAR);
    private final int crispSampler = sampler(GL33C.GL_NEAREST, GL33C.GL_NEAREST);

    void bind(int unit, Picture picture, boolean crisp, Staging staging) {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
        GL33C.glBindSampler(unit, crisp ? crispSampler : smoothSampler);
        Texture texture = byPicture.get(picture);
        if (texture == null) {
            texture = new Texture(picture, unused, staging);
            byPicture.put(picture, texture);
            undeleted.add(texture);
        }
        texture.bind(picture, crisp, staging);
    }

    void deleteUnused() {
        for (Reference<?> queued = unused.poll(); queued instanceof Texture texture; queued = unused.poll()) {
            texture.delete();
            undeleted.remove(texture);
        }
    }

    @Override
    public void close() {
        undeleted.forEach(Texture::delete);
        GL33C.glDeleteSamplers(smoothSampler);
        GL33C.glDeleteSamplers(crispSampler);
    }

    private static int sampler(int shrinking, int enlarging) {
        int sampler = GL33C.glGenSamplers();
        GL33C.glSamplerParameteri(sampler, GL33C.GL_TEXTURE_MIN_FILTER, shrinking);
        GL33C.glSamplerParameteri(sampler, GL33C.GL_TEXTURE_MAG_FILTER, enlarging);
        GL33C.glSamplerParameteri(sampler, GL33C.GL_TEXTURE_WRAP_S, GL33C.GL_CLAMP_TO_EDGE);
        GL33C.glSamplerParameteri(sampler, GL33C.GL_TEXTURE_WRAP_T, GL33C.GL_CLAMP_TO_EDGE);
        return sampler;
    }
}
