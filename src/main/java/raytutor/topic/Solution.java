package raytutor.topic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import raytutor.formula.Evaluator;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Name;
import raytutor.formula.Operator;
import raytutor.formula.Scalar;
import raytutor.formula.Value;
import raytutor.topic.Entry.Outcome;
import raytutor.topic.Entry.Step;

/**
 * A topic solved for one set of givens.
 *
 * @param values of the givens and of the steps taken, by id
 * @param path the entries that applied, in order
 */
public record Solution(Topic topic, Map<String, Value> givens, Map<String, Value> values, List<Entry> path) {
    public Evaluator evaluator() {
        return new Evaluator(values);
    }

    /** The same givens, solved by another method of the topic. */
    public Solution by(Topic method) {
        return method == topic ? this : Solver.solve(method, givens);
    }

    /** The topic's methods that suit these givens, the main one first. */
    public List<Topic> methods() {
        Evaluator main = by(topic.main()).evaluator();
        return topic.methods().stream()
                .filter(method -> method.method().when().holds(main))
                .toList();
    }

    public boolean has(Name name) {
        return values.containsKey(name.id());
    }

    public Value value(Name name) {
        return evaluator().evaluate(name);
    }

    /** That of the topic itself, if it has outcomes. */
    public Optional<Outcome> outcome() {
        for (Entry entry : path) {
            if (entry instanceof Outcome outcome && outcome.isTopLevel()) {
                return Optional.of(outcome);
            }
        }
        return Optional.empty();
    }

    /** The form of a step that was taken. */
    public Optional<Step> step(Name name) {
        List<Step> forms = has(name) && !givens.containsKey(name.id()) ? topic.steps(name) : List.of();
        // Of several forms, the path tells which one gave the value.
        return forms.size() == 1
                ? Optional.of(forms.get(0))
                : forms.stream()
                        .filter(form -> path.stream().anyMatch(taken -> taken == form))
                        .findFirst();
    }

    /** The steps that a learner is asked for, and that a worked solution prints. */
    public List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (Entry entry : path) {
            if (entry instanceof Step step && !isQuiet(step)) {
                steps.add(step);
            }
        }
        return steps;
    }

    public boolean isQuiet(Step step) {
        return step.quiet().holds(evaluator());
    }

    /** The topic's results that have a value, and that are printed. */
    public List<Name> results() {
        return topic.results().stream()
                .filter(name -> step(name).filter(step -> !isQuiet(step)).isPresent())
                .toList();
    }

    /** The wanted results that these givens can lead to, whatever the outcome. */
    public List<Name> wantedIfAny() {
        Set<String> within = withinReach();
        return topic.wantedAmong(topic.results().stream()
                .filter(result -> within.contains(result.id()))
                .toList());
    }

    /** The ids of the givens, and of the steps that need no given which was left out. */
    public Set<String> withinReach() {
        Set<String> within = new HashSet<>(givens.keySet());
        for (Entry entry : topic.entries()) {
            if (entry instanceof Step step
                    && step.formula().all(Name.class).stream().allMatch(name -> within.contains(name.id()))) {
                within.add(step.name().id());
            }
        }
        return within;
    }

    /** The givens worth showing: a default that no step uses is not one of them. */
    public List<Name> givenNames() {
        List<Name> names = new ArrayList<>();
        for (String id : givens.keySet()) {
            Name name = topic.names().byId(id).orElseThrow();
            boolean isDefault = topic.given(name).flatMap(Given::fallback).equals(Optional.of(value(name)));
            if (!isDefault
                    || steps().stream().anyMatch(step -> shown(step.formula()).contains(name::equals))) {
                names.add(name);
            }
        }
        return names;
    }

    /** A formula as the reader sees it: a quiet step gives way to its own formula, so N̂ reads N when N is a unit, and a conditional to the branch that applies. */
    public Expr shown(Expr formula) {
        return evaluator().branchesTaken(formula).rewrite(node -> {
            if (node instanceof Binary each && each.operator() == Operator.EACH && isNumber(each.right())) {
                return Operator.TIMES.of(each.left(), each.right());
            }
            if (!(node instanceof Name name)) {
                return node;
            }
            Optional<Step> quiet = step(name).filter(this::isQuiet);
            return quiet.isPresent() ? shown(quiet.get().formula()) : symbol(name);
        });
    }

    /** A grey light is one number, and a colour times a number is written with a plain dot. */
    private boolean isNumber(Expr operand) {
        return operand instanceof Name name && values.get(name.id()) instanceof Scalar;
    }

    /** A name as the reader sees it, the names within its symbol included. */
    public Name symbol(Name name) {
        return new Name(name.id(), shown(name.look()), name.shape());
    }

    /** The name that a step merely repeats, as t does t₀, followed to the end. */
    public Name origin(Name name) {
        return step(name).map(Step::formula).orElse(name) instanceof Name other && !other.equals(name)
                ? origin(other)
                : name;
    }
}
