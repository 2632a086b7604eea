/** The goals of the Maven plugin. Their names and parameters are public; their classes are not an API. */
@NullMarked
package dev.kiln.maven;

import org.jspecify.annotations.NullMarked;
