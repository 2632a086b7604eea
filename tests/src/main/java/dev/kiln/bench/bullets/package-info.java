/** The JMH suite: the same bullets in Kiln, as pooled objects and in C. */
@NullMarked
package dev.kiln.bench.bullets;

import org.jspecify.annotations.NullMarked;
