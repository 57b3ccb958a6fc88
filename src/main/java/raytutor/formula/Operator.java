package raytutor.formula;

/** What joins two operands. */
public enum Operator {
    PLUS("+"),
    MINUS("−"),
    /** The dot product between two vectors, and the ordinary product otherwise. */
    TIMES("·"),
    /** The cross product between two vectors, and the ordinary product otherwise. */
    CROSS("×"),
    /** The product component by component, as in scaling along each axis. */
    EACH("⊙"),
    OVER("/"),
    POWER("^");

    private final String sign;

    Operator(String sign) {
        this.sign = sign;
    }

    public String sign() {
        return sign;
    }

    public boolean isSum() {
        return this == PLUS || this == MINUS;
    }

    public boolean isProduct() {
        return this == TIMES || this == CROSS || this == EACH;
    }

    public Expr of(Expr left, Expr right) {
        return new Expr.Binary(this, left, right);
    }
}
