package raytutor.document;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import raytutor.document.Block.Equation;
import raytutor.document.Block.Header;
import raytutor.document.Block.NextSide;
import raytutor.document.Block.Paragraph;
import raytutor.document.Block.Picture;
import raytutor.document.Block.Role;
import raytutor.document.Block.Together;
import raytutor.document.Block.Values;
import raytutor.formula.Detail;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Working;
import raytutor.scene.Scene;
import raytutor.topic.Entry;
import raytutor.topic.Entry.Outcome;
import raytutor.topic.Entry.Place;
import raytutor.topic.Entry.Remark;
import raytutor.topic.Entry.SelfCheck;
import raytutor.topic.Entry.Step;
import raytutor.topic.Exercise;
import raytutor.topic.Exercise.Goal;
import raytutor.topic.SentenceTemplate;
import raytutor.topic.Solution;

/** An exercise worked out in full. The tutor shows the same pieces one at a time. */
public record WorkedSolution(Exercise exercise, Style style) {
    /** For a terminal, where a figure would push the steps off the screen. */
    public List<Block> blocks() {
        return blocks(false, new Derivations());
    }

    /** With the figure under the givens, if the topic has one. A scene's picture comes with the result instead. */
    public List<Block> illustrated() {
        return blocks(true, new Derivations());
    }

    List<Block> blocks(boolean withFigure, Derivations earlier) {
        List<Block> blocks = new ArrayList<>(List.of(heading(), problem()));
        if (withFigure && Scene.of(solution()).isEmpty()) {
            style.figures().solved(solution()).map(Picture::new).ifPresent(blocks::add);
        }
        blocks.addAll(new StepList(this, earlier).blocks());
        blocks.addAll(conclusion());
        return blocks;
    }

    /** The numbered steps alone. */
    List<Block> steps() {
        return new StepList(this, new Derivations()).blocks();
    }

    public Header heading() {
        String title = exercise.title().in(style.language());
        return new Header(
                2, title.isEmpty() || title.equals(exercise.id()) ? exercise.id() : exercise.id() + " · " + title);
    }

    /** The problem in a sentence, its givens, and what is asked. */
    public Together problem() {
        List<Block> body = new ArrayList<>(opening());
        body.addAll(List.of(givens(), task()));
        return Together.labelled(style.say(opening().isEmpty() ? "solution.givens" : "solution.problem"), body);
    }

    /** The sentence that poses the problem, if the topic has one. */
    public List<Block> opening() {
        return exercise.topic().problem().<Block>map(words -> style.paragraph(Role.PLAIN, words)).stream()
                .toList();
    }

    public Paragraph task() {
        List<Outcome> tests = exercise.topic().outcomeTests();
        boolean decidesTheGoal =
                tests.stream().anyMatch(Outcome::stops) && !tests.stream().allMatch(Outcome::stops);
        if (decidesTheGoal && exercise.goal().equals(Goal.usual(solution()))) {
            // Asking for the outcome alone, or for a point alone, would give the outcome away.
            List<String> names =
                    solution().wantedIfAny().stream().map(style::write).toList();
            return style.paragraph(
                    Role.PLAIN,
                    names.size() == 1 ? "solution.find-if-any" : "solution.find-those-if-any",
                    String.join(", ", names));
        }
        List<String> wanted = new ArrayList<>();
        exercise.goal()
                .results()
                .forEach(name -> wanted.add(style.write(solution().symbol(name))));
        if (exercise.goal().outcome()) {
            wanted.add(style.say("solution.the-outcome"));
        }
        return style.paragraph(Role.PLAIN, "solution.find", String.join(", ", wanted));
    }

    public Values givens() {
        return new Values(solution().givenNames().stream()
                .map(name -> style.given(name, solution().value(name)))
                .toList());
    }

    /** The step's name and its formula. */
    public List<Expr> symbols(Step step) {
        return worked(step.formula()).symbols(solution().symbol(step.name()));
    }

    public Working stages(Step step) {
        return worked(step.formula()).stages(step.name());
    }

    public List<Block> working(Step step) {
        return worked(step.formula()).named(solution().symbol(step.name()));
    }

    /** The steps that have a number, in its order. */
    public List<Step> numbered() {
        return solution().steps().stream()
                .filter(step -> standsFor(step.name()).equals(step.name()))
                .toList();
    }

    /** The printed step that this name only repeats, as t does t₀; otherwise the name itself. */
    Name standsFor(Name name) {
        Name origin = solution().origin(name);
        boolean printed = solution()
                .step(origin)
                .filter(step -> !solution().isQuiet(step))
                .isPresent();
        return printed && style.detail() != Detail.FULL ? origin : name;
    }

    /** What an outcome or a remark says; nothing for any other entry. */
    public List<Block> words(Entry entry) {
        if (entry instanceof Outcome outcome) {
            String says = filled(outcome.says());
            String name = outcome.name().words().in(style.language());
            return List.of(new Paragraph(Role.RESULT, says.isEmpty() ? style.say("solution.outcome", name) : says));
        } else if (entry instanceof Remark remark) {
            String says = filled(remark.says());
            Block sentence = switch (remark.place()) {
                case SECTION -> new Header(3, says);
                case NOTE -> new Paragraph(Role.NOTE, says);
                case RESULT -> new Paragraph(Role.RESULT, says);
            };
            List<Equation> displayed = remark.says().displays(style.language()).stream()
                    .map(it -> style.value(it.name(), solution().evaluator().evaluate(it.formula())))
                    .toList();
            return displayed.isEmpty()
                    ? List.of(sentence)
                    : List.of(sentence, new Block.Indented(List.of(new Values(displayed))));
        }
        return List.of();
    }

    /** Whether the entry is told with the result, and not in its place among the steps. */
    public boolean isConclusion(Entry entry) {
        return (entry instanceof Remark remark && remark.place() == Place.RESULT)
                || (entry instanceof Outcome outcome && outcome.stops() && outcome.isTopLevel());
    }

    /** The result in numbers and in words, the self-checks, and what the exercise is there to teach. */
    public List<Block> conclusion() {
        List<Block> result = new ArrayList<>();
        List<Block> checks = new ArrayList<>();
        List<Name> unsaid = unsaidResults();
        if (!unsaid.isEmpty()) {
            result.add(new Values(unsaid.stream()
                    .map(name -> style.value(solution().symbol(name), solution().value(name)))
                    .toList()));
        }
        for (Entry entry : solution().path()) {
            if (isConclusion(entry)) {
                result.addAll(words(entry));
            } else if (entry instanceof SelfCheck check) {
                checks.add(Together.labelled(style.say("solution.check", check.says()), selfCheck(check)));
            }
        }
        List<Block> blocks = new ArrayList<>(List.of(Together.labelled(style.say("solution.result"), result)));
        blocks.addAll(checks);
        if (Scene.of(solution()).isPresent()) {
            style.figures().rendered(solution()).map(Picture::new).ifPresent(blocks::add);
        }
        exercise.takeaway().ifPresent(takeaway -> blocks.add(style.paragraph(Role.NOTE, takeaway)));
        return blocks;
    }

    /** What was asked for (of own numbers, every result), and has its value in none of the closing sentences. */
    private List<Name> unsaidResults() {
        List<Name> said = solution().path().stream()
                .filter(this::isConclusion)
                .map(entry -> entry instanceof Remark remark ? remark.says() : ((Outcome) entry).says())
                .flatMap(sentence -> sentence.formulas().values().stream())
                .flatMap(formula -> formula instanceof Name name ? Stream.of(name) : Stream.empty())
                .toList();
        List<Name> asked =
                exercise.isOwn() ? solution().results() : exercise.goal().results();
        List<Name> unsaid = asked.stream()
                .filter(name -> solution().has(name) && !said.contains(name))
                .toList();
        List<Name> origins = said.stream().map(solution()::origin).toList();
        // A t₀ that the sentence calls t is listed only beside its t₁.
        return origins.containsAll(unsaid) ? List.of() : unsaid;
    }

    /** The left side worked out, and then the right, unless that is a plain name or number to end the chain with. */
    private List<Block> selfCheck(SelfCheck check) {
        List<Block> blocks = new ArrayList<>(worked(check.left()).unnamed());
        if (check.right() instanceof Name name && blocks.get(blocks.size() - 1) instanceof Equation last) {
            List<NextSide> links = new ArrayList<>(last.links());
            Equation value = style.value(name, solution().value(name));
            links.add(new NextSide(
                    value.links().get(0).relation(), style.set(solution().symbol(name))));
            blocks.set(blocks.size() - 1, new Equation(last.label(), last.first(), links));
        } else if (!check.right().isNumeric()) {
            blocks.addAll(worked(check.right()).unnamed());
        }
        return blocks;
    }

    private WorkedFormula worked(Expr formula) {
        return new WorkedFormula(solution().shown(formula), solution(), style);
    }

    private String filled(SentenceTemplate sentence) {
        return sentence.filled(solution().evaluator(), style.decimals()).in(style.language());
    }

    private Solution solution() {
        return exercise.solution();
    }
}
