package dev.kiln.compiler.model;

/**
 * The value of an int literal that says where something is kept. Generated code gives it a name, for its readers' sake.
 *
 * @param name words in any case, such as {@code colorA1 r}
 */
public record Word(String name, int number) {
    public Expr literal() {
        return new Expr.Literal(Type.INT, this);
    }
}
