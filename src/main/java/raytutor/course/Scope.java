package raytutor.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import raytutor.formula.Condition;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Symbol;
import raytutor.formula.Lexer;
import raytutor.formula.Parser;
import raytutor.formula.Shape;
import raytutor.formula.Token;
import raytutor.language.BadInput;
import raytutor.language.Spelling;
import raytutor.language.Text;

/**
 * The names that a topic's file can see while it is read. A topic used as a part has a scope of its own: inside, it
 * keeps its words; outside, they have a suffix or a new name, so that two spheres do not share their t.
 */
final class Scope {
    private final Vocabulary names = new Vocabulary();
    private final @Nullable Scope outer;
    private final String suffix;
    private final Map<String, Expr> bound;
    private final Map<String, String> renamed;

    Scope() {
        this(null, "", Map.of(), Map.of());
    }

    private Scope(@Nullable Scope outer, String suffix, Map<String, Expr> bound, Map<String, String> renamed) {
        this.outer = outer;
        this.suffix = suffix;
        this.bound = bound;
        this.renamed = renamed;
        bound.forEach(names::addWord);
    }

    Scope forPart(String partSuffix, Map<String, Expr> boundNames, Map<String, String> newNames) {
        return new Scope(this, partSuffix, boundNames, newNames);
    }

    Vocabulary names() {
        return names;
    }

    /** The suffixes of all the parts that this lies in, outermost first. */
    String part() {
        return outer == null ? "" : outer.part() + suffix;
    }

    /** What the topic that uses this part has put in the place of one of its names. */
    Optional<Expr> bound(String id) {
        return Optional.ofNullable(bound.get(id));
    }

    /** The id that a name of this scope has in the whole topic. */
    String id(String word) {
        return outer == null ? word : outer.id(outside(word));
    }

    Optional<Name> declared(String word) {
        return names.byId(id(word));
    }

    /** A new name. Its symbol and its other spellings are each a word or a formula. */
    Name declare(String word, Shape shape, Optional<Yaml> symbol, List<Yaml> also) {
        List<Expr> spellings = new ArrayList<>(List.of(new Symbol(word)));
        symbol.ifPresent(written -> spellings.add(spelling(written)));
        Expr look = spellings.get(spellings.size() - 1);
        also.forEach(written -> spellings.add(spelling(written)));
        return declare(word, shape, look, spellings);
    }

    private Name declare(String word, Shape shape, Expr look, List<Expr> spellings) {
        Name name;
        if (outer == null) {
            name = new Name(word, look, shape);
        } else if (renamed.containsKey(word)) {
            name = outer.declare(outside(word), shape, new Symbol(outside(word)), List.of(new Symbol(outside(word))));
        } else {
            name = outer.declare(
                    outside(word),
                    shape,
                    suffixed(look),
                    spellings.stream().map(this::suffixed).toList());
        }
        names.add(name);
        for (Expr spelling : spellings) {
            if (spelling instanceof Symbol plain) {
                names.addWord(plain.text(), name);
            } else {
                names.addSymbol(spelling, name);
            }
        }
        return name;
    }

    void addParameter(Name step, Expr parameter, Expr formula) {
        names.addParameter(step, parameter, formula);
        if (outer != null) {
            outer.addParameter(step, parameter, formula);
        }
    }

    private String outside(String word) {
        return renamed.getOrDefault(word, word + suffix);
    }

    private Expr suffixed(Expr spelling) {
        return spelling instanceof Symbol word ? new Symbol(word.text() + suffix) : spelling;
    }

    private Expr spelling(Yaml written) {
        return written.as(text -> isWord(text) ? new Symbol(text) : Parser.parse(text, names));
    }

    static boolean isWord(String text) {
        List<Token> tokens = Lexer.tokens(text);
        return tokens.size() == 2 && tokens.get(0).isWord() && tokens.get(0).is(text);
    }

    Expr formula(String text) {
        return sound(Parser.parse(text, names));
    }

    Condition condition(String text) {
        Condition condition = Condition.parse(text, names);
        condition.sides().forEach(this::sound);
        return condition;
    }

    private Expr sound(Expr formula) {
        for (Symbol word : formula.all(Symbol.class)) {
            if (!word.isConstant()) {
                List<String> known = names.all().stream().map(Name::id).toList();
                throw new BadInput(
                        Text.of("course.unknown-name", word.text()).then(Spelling.suggestion(word.text(), known)));
            }
        }
        Shape.of(formula);
        return formula;
    }
}
