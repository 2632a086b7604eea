package dev.kiln.runtime.raster;

import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.mipmap.MipLevel;
import dev.kiln.runtime.internal.mipmap.Mipmap;
import dev.kiln.runtime.internal.mipmap.MipmapCache;
import dev.kiln.runtime.internal.mipmap.MipmapView;
import dev.kiln.runtime.internal.mipmap.PremultipliedColor;
import org.jspecify.annotations.Nullable;

/** Reads one of a look's two pictures, as the OpenGL shaders do: from two neighbouring levels, and never outside its part. */
final class Sampler {
    /** The shown part along one axis of one level, in that level's pixels. */
    private static final class Span {
        private float from, to;
        /** The centres of the first and last pixels that may be read. */
        private float least, most;

        void set(float fromShare, float toShare, int size, boolean halved) {
            from = fromShare * size;
            to = toShare * size;
            float low = Math.min(from, to);
            float high = Math.max(from, to);
            // A halved pixel that straddles the edge holds some of what lies outside.
            least = (float) Math.ceil(low - MipmapView.SLACK) + 0.5f;
            most = (float) Math.floor(high + MipmapView.SLACK) - 0.5f;
            if (!halved || least > most) {
                least = (float) Math.floor(low + MipmapView.SLACK) + 0.5f;
                most = (float) Math.ceil(high - MipmapView.SLACK) - 0.5f;
            }
        }

        float at(float share, boolean crisp) {
            float at = from + (to - from) * share;
            at = at < least ? least : at > most ? most : at;
            return crisp ? (int) at + 0.5f : at;
        }
    }

    /** The shown part of one level. */
    private static final class LevelReader {
        private final Span across = new Span();
        private final Span down = new Span();
        private @Nullable MipLevel level;

        void use(Mipmap mipmap, int number, MipmapView part) {
            level = mipmap.level(number);
            across.set(part.left, part.right, level.width, number > 0);
            down.set(part.top, part.bottom, level.height, number > 0);
        }

        void sample(float u, float v, boolean crisp, float share, PremultipliedColor sum) {
            if (level != null && share > 0) {
                level.sample(across.at(u, crisp), down.at(v, crisp), share, sum);
            }
        }
    }

    private final MipmapView part;
    private final LevelReader finer = new LevelReader();
    private final LevelReader coarser = new LevelReader();

    private @Nullable Mipmap mipmap;
    private boolean crisp;
    private float coarseness;

    Sampler(MipmapCache mipmaps) {
        part = new MipmapView(mipmaps);
    }

    void use(@Nullable Picture picture, Look look) {
        mipmap = picture == null || picture.width() == 0 || picture.height() == 0 ? null : part.select(picture, look);
        crisp = look.crisp;
    }

    boolean isTile() {
        return mipmap != null && part.isTile;
    }

    /** Says what shares of the part's width and height one screen pixel spans. */
    void setPixelSize(float across, float down) {
        if (mipmap == null) {
            return;
        }
        float texels = Math.max(
                across * Math.abs(part.right - part.left) * mipmap.level(0).width,
                down * Math.abs(part.bottom - part.top) * mipmap.level(0).height);
        // Half a level sharper than OpenGL's own choice, which blurs small bullets.
        float level =
                crisp ? 0 : Scalars.clamp((float) (Math.log(texels) / Math.log(2)) - 0.5f, 0, mipmap.levelCount() - 1);
        coarseness = level - (int) level;
        finer.use(mipmap, (int) level, part);
        if (coarseness > 0) {
            coarser.use(mipmap, (int) level + 1, part);
        }
    }

    /** Adds a share of the colour at a point, which is given in shares of the part from its top left. */
    void sample(float u, float v, float share, PremultipliedColor sum) {
        if (mipmap != null) {
            finer.sample(u, v, crisp, share * (1 - coarseness), sum);
            coarser.sample(u, v, crisp, share * coarseness, sum);
        }
    }
}
