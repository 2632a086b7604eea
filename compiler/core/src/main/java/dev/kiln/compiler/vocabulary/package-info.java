/** Every property, script name, function and method, declared once for the checker, its hints and the reference pages. */
@NullMarked
package dev.kiln.compiler.vocabulary;

import org.jspecify.annotations.NullMarked;
