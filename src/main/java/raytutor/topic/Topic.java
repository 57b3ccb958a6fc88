package raytutor.topic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import raytutor.formula.Expr.Name;
import raytutor.language.BadInput;
import raytutor.language.Spelling;
import raytutor.language.Text;
import raytutor.topic.Entry.Outcome;
import raytutor.topic.Entry.Step;

/**
 * One kind of problem: its givens, and the flow of steps and outcomes that computes, prints and checks it.
 * Each of its other methods is a topic too, with the same id and givens, and with a flow and names of its own.
 */
public final class Topic {
    private final TopicDefinition definition;
    private final Method method;
    private final Topic main;
    private final List<Topic> methods;

    /** By its main method. */
    public Topic(TopicDefinition definition) {
        this.definition = definition;
        method = definition.methods().get(0);
        main = this;
        List<Topic> all = new ArrayList<>();
        for (Method one : definition.methods()) {
            all.add(all.isEmpty() ? this : new Topic(this, one));
        }
        methods = List.copyOf(all);
    }

    private Topic(Topic main, Method method) {
        definition = main.definition;
        this.method = method;
        this.main = main;
        methods = List.of();
    }

    public TopicDefinition definition() {
        return definition;
    }

    private Flow flow() {
        return method.flow().get();
    }

    public String id() {
        return definition.id();
    }

    public Text title() {
        return definition.title();
    }

    /** A sentence that poses the problem. */
    public Optional<Text> problem() {
        return definition.problem();
    }

    /** The method that this flow follows. */
    public Method method() {
        return method;
    }

    /** The topic by its main method, which its exercises, figure and recipe are written for. */
    public Topic main() {
        return main;
    }

    public boolean isMain() {
        return main == this;
    }

    /** The topic by each of its methods, the main one first. */
    public List<Topic> methods() {
        return main.methods;
    }

    /** By any name of a method, or by its number from 1. An unknown one is refused. */
    public Topic by(String name) {
        List<Topic> all = methods();
        for (int at = 0; at < all.size(); at++) {
            if (all.get(at).method.isCalled(name) || name.equals(String.valueOf(at + 1))) {
                return all.get(at);
            }
        }
        List<Text> names = all.stream().map(one -> one.method.name()).toList();
        throw new BadInput(Spelling.unknown(name, names, listed -> Text.of("course.no-method", name, id(), listed)));
    }

    /** A few words for a mistake of any method, as a report counts it. */
    public Text mistakeTitle(String mistake) {
        for (Topic one : methods()) {
            Text own = one.flow().mistakeTitles().get(mistake);
            if (own != null) {
                return own;
            }
        }
        return SharedMistakes.BUILT_IN.get().titles().getOrDefault(mistake, Text.verbatim(mistake.replace('-', ' ')));
    }

    public List<Given> givens() {
        return definition.givens();
    }

    public List<Entry> entries() {
        return flow().entries();
    }

    /** What a solution sums up with. */
    public List<Name> results() {
        return flow().results();
    }

    /** What a problem that has these results asks for, unless it says otherwise: those that the topic wants, or the last. */
    public List<Name> wantedAmong(List<Name> results) {
        List<Name> wanted =
                results.stream().filter(definition.wanted()::contains).toList();
        return wanted.isEmpty() ? results.subList(Math.max(0, results.size() - 1), results.size()) : wanted;
    }

    public Vocabulary names() {
        return flow().names();
    }

    /** Every form of a step; none for a given. */
    public List<Step> steps(Name name) {
        return flow().steps().getOrDefault(name.id(), List.of());
    }

    /** The outcomes of the topic itself, its parts' aside. */
    public List<OutcomeName> outcomes() {
        return flow().outcomes();
    }

    /** Its own outcomes in the order in which they are tried, without one that is a special case of a later one. */
    public List<Outcome> outcomeTests() {
        List<Outcome> tests = new ArrayList<>();
        for (Entry entry : entries()) {
            if (entry instanceof Outcome outcome && outcome.isTopLevel()) {
                tests.removeIf(earlier -> earlier.isSpecialCaseOf(outcome));
                tests.add(outcome);
            }
        }
        return tests;
    }

    /** With the broader ones: a plane has no outcome “miss”, but learners say so of a parallel ray. */
    public List<OutcomeName> claimableOutcomes() {
        return flow().claimable();
    }

    public Optional<Given> given(Name name) {
        return givens().stream().filter(given -> given.name().equals(name)).findFirst();
    }

    /** Whether a problem may start from this name: it is a given, or a step that can stand in for one. */
    public boolean canBeGiven(Name name) {
        for (Given given : givens()) {
            if (given.name().equals(name) || given.or().equals(Optional.of(name.id()))) {
                return true;
            }
        }
        return false;
    }

    /**
     * What a problem sets by giving a value under this name: the name itself if it can be given, or else the vector
     * that it normalises, as a light's direction L sets L_raw.
     */
    public Optional<Name> setBy(Name name) {
        if (canBeGiven(name)) {
            return Optional.of(name);
        } else if (results().indexOf(name) == results().size() - 1) {
            return Optional.empty();
        }
        return steps(name).stream()
                .flatMap(step -> step.normalised().stream())
                .filter(raw -> given(raw).isEmpty() && canBeGiven(raw))
                .findFirst();
    }

    /** The givens that a problem lacks, if it has those with these ids. */
    public List<Given> missing(Collection<String> ids) {
        List<Given> missing = new ArrayList<>();
        for (Given given : givens()) {
            boolean has = ids.contains(given.id()) || ids.contains(given.or().orElse(given.id()));
            if (!has && (given.isNeeded() ? !isSpared(given, ids) : isCalledFor(given, ids))) {
                missing.add(given);
            }
        }
        return missing;
    }

    /** Whether a given that is there needs it, as one corner's normal needs the other two. */
    private boolean isCalledFor(Given given, Collection<String> ids) {
        return given.optional()
                && givens().stream()
                        .anyMatch(other ->
                                ids.contains(other.id()) && other.needs().contains(given.id()));
    }

    /** Whether all the steps that use it are given themselves: a light's direction needs no point to be seen from. */
    private boolean isSpared(Given given, Collection<String> ids) {
        List<String> users = new ArrayList<>();
        for (Entry entry : main.entries()) {
            if (entry instanceof Step step && step.formula().contains(given.name()::equals)) {
                users.add(step.name().id());
            }
        }
        return !users.isEmpty() && ids.containsAll(users);
    }

    /** The step that learners write under a given's own name, as they write N for the normalised N. */
    public Optional<Name> restatement(Name given) {
        return Optional.ofNullable(flow().restated().get(given.id()));
    }
}
