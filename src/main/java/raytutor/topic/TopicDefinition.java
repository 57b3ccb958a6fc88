package raytutor.topic;

import java.util.List;
import java.util.Optional;
import raytutor.formula.Expr.Name;
import raytutor.language.Text;
import raytutor.pack.Deferred;

/**
 * A topic's file, compiled.
 *
 * @param methods the main one first
 * @param wanted the results that a problem asks for by default; none if that is the last
 */
public record TopicDefinition(
        String id,
        Text title,
        Optional<Text> problem,
        List<Given> givens,
        List<Method> methods,
        List<Name> wanted,
        Deferred<Illustration> illustration,
        Deferred<Exploration> exploration) {}
