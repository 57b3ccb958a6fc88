package raytutor.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import raytutor.course.Course;
import raytutor.language.BadInput;
import raytutor.language.Text;
import raytutor.sheet.Heading.Rank;
import raytutor.sheet.Problem.Posed;
import raytutor.sheet.Problem.Unposed;
import raytutor.sheet.Statement.Chain;
import raytutor.sheet.markup.PlainLine;
import raytutor.topic.CourseError;
import raytutor.topic.Exercise;
import raytutor.topic.Topic;

/** Decides where one problem ends and the next begins: at a heading, or at new givens after some work. */
final class Splitter {
    private final Course course;
    private final List<Problem> problems = new ArrayList<>();
    private Optional<Exercise> earlier = Optional.empty();

    private record Part(Optional<Heading> heading, int line, List<Statement> statements) {
        boolean hasValues() {
            return statements.stream()
                    .anyMatch(
                            each -> each instanceof Chain chain && chain.links().size() > 1);
        }

        boolean isTitled() {
            return heading.filter(one -> one.kind() == Rank.TITLE).isPresent();
        }
    }

    Splitter(Course course) {
        this.course = course;
    }

    List<Problem> split(List<PlainLine> lines) {
        List<Part> sections = sections(lines);
        for (int at = 0; at < sections.size(); at++) {
            Part section = sections.get(at);
            Optional<Part> next = sections.stream().skip(at + 1).findFirst();
            if (next.isPresent() && takesIn(section, next.get())) {
                section.statements.addAll(next.get().statements);
                sections.set(at + 1, section);
            } else if (next.isPresent() && !section.hasValues() && givesWay(section, next.get())) {
                next.get().statements.addAll(0, section.statements);
            } else {
                pose(section, next.isPresent());
            }
        }
        return problems;
    }

    private List<Part> sections(List<PlainLine> lines) {
        NavigableMap<Integer, Part> sections = new TreeMap<>();
        sections.put(0, new Part(Optional.empty(), 0, new ArrayList<>()));
        List<PlainLine> rest = new ArrayList<>();
        for (PlainLine line : lines) {
            Optional<Heading> heading = Heading.of(line.text(), course);
            if (heading.isPresent()) {
                sections.put(line.number(), new Part(heading, line.number(), new ArrayList<>()));
            }
            rest.add(line.with(heading.map(Heading::rest).orElse(line.text())));
        }
        for (Statement statement : StatementReader.readPlain(rest)) {
            Part section = sections.floorEntry(statement.line()).getValue();
            // The words of a heading are a title, though it be “A ray hits a sphere”.
            if (statement instanceof Chain || statement.line() != section.line) {
                section.statements.add(statement);
            }
        }
        return new ArrayList<>(sections.values());
    }

    /** “exercise: sphere@7” outranks the “Zadanie 1” or “topic: sphere” under it. */
    private boolean takesIn(Part section, Part next) {
        if (section.heading.isEmpty()
                || section.isTitled()
                || next.heading.orElseThrow().kind() == Rank.EXERCISE) {
            return false;
        }
        Heading heading = section.heading.get();
        Optional<Topic> subtitle =
                next.isTitled() ? course.findTopic(next.heading.get().id()) : Optional.empty();
        if (subtitle.filter(topic -> !new Posing(topic, next.statements).isComplete())
                        .isPresent()
                && next.hasValues()
                && section.hasValues()) {
            // “## shading” over a part of a longer problem.
            return true;
        }
        Optional<String> topic = heading.kind() == Rank.TOPIC
                ? course.findTopic(heading.id()).map(found -> found.id())
                : course.findExercise(heading.id()).map(found -> found.topic().id());
        boolean unworked = topic.isPresent()
                && section.statements.stream()
                        .allMatch(each -> !(each instanceof Chain chain)
                                || chain.links().size() == 1
                                || chain.name()
                                        .flatMap(word -> Posing.givenCalled(course.topic(topic.get()), word))
                                        .isPresent());
        return unworked
                && (next.isTitled()
                        || (!section.hasValues()
                                && topic.get().equals(next.heading.get().id())));
    }

    /** “Task 1” and then “Task 2” leaves a task undone, but “## sphere” and then “Task 1” does not. */
    private boolean givesWay(Part section, Part next) {
        return section.heading.isEmpty()
                || (section.isTitled() && !(next.isTitled() && isExercise(section) && isExercise(next)));
    }

    private boolean isExercise(Part section) {
        return section.heading
                .flatMap(heading -> course.findExercise(heading.id()))
                .isPresent();
    }

    private void pose(Part section, boolean followed) {
        List<Statement> rest = section.statements;
        try {
            rest = rest.subList(first(section, followed), rest.size());
            while (!rest.isEmpty()) {
                rest = rest.subList(own(guess(rest).orElseThrow(), rest), rest.size());
            }
        } catch (BadInput noProblem) {
            int line = section.line > 0 || rest.isEmpty()
                    ? section.line
                    : rest.get(0).line();
            problems.add(new Unposed(
                    Optional.empty(),
                    noProblem instanceof CourseError ? noProblem.text() : Posing.atLine(noProblem.text(), line),
                    rest));
        }
    }

    /** Poses a section's first problem, and returns how many statements it has. */
    private int first(Part section, boolean followed) {
        List<Statement> statements = section.statements;
        String id = section.heading.map(Heading::id).orElse("");
        Rank kind = section.heading.map(Heading::kind).orElse(Rank.TITLE);
        Optional<Exercise> exercise = kind == Rank.TOPIC || id.isEmpty() ? Optional.empty() : course.findExercise(id);
        if (exercise.isEmpty()
                && !id.isEmpty()
                && (kind == Rank.TOPIC || course.findTopic(id).isPresent())) {
            return own(new Posing(course.topic(id), statements).inOtherTerms(), statements);
        } else if (kind == Rank.EXERCISE) {
            return set(exercise.orElseGet(() -> course.exercise(id)), statements);
        } else if (exercise.isPresent() && isStill(exercise.get(), statements)) {
            return set(exercise.get(), statements);
        }
        Optional<Posing> guess = guess(statements);
        if (guess.isPresent()) {
            return own(guess.get().inOtherTerms(), statements);
        } else if (!followed || section.heading.isPresent()) {
            problems.add(new Unposed(Optional.empty(), Text.of("sheet.no-problem"), statements));
        }
        return statements.size();
    }

    private Optional<Posing> guess(List<Statement> statements) {
        return new TopicGuess(course, earlier).best(statements);
    }

    /** A learner's “Task 1” need not be the workbook's. One given that differs is a slip in copying. */
    private boolean isStill(Exercise exercise, List<Statement> all) {
        List<Statement> statements = all.stream()
                .takeWhile(each -> !(each instanceof Chain chain)
                        || !new Restating(exercise).isStep(chain)
                        || Posing.givenCalled(exercise.topic(), chain.name().orElse(""))
                                .isPresent())
                .toList();
        Posing same = new Posing(exercise.topic(), statements);
        if (same.isComplete()) {
            return same.givens().entrySet().stream()
                            .filter(given -> !given.getValue()
                                    .sameAs(exercise.solution()
                                            .values()
                                            .getOrDefault(given.getKey(), given.getValue())))
                            .count()
                    <= 1;
        }
        return new TopicGuess(course, Optional.empty())
                .best(statements)
                .filter(guess -> guess.isComplete() && guess.leading() > Math.max(1, same.leading()))
                .isEmpty();
    }

    private int set(Exercise exercise, List<Statement> statements) {
        int end = end(exercise, statements, 0);
        problems.add(new Posed(exercise, statements.subList(0, end)));
        return end;
    }

    private int own(Posing posing, List<Statement> statements) {
        int end = statements.size();
        try {
            end = end(posing.exercise(), statements, posing.lastLine());
        } catch (BadInput refusedBelow) {
            earlier = Optional.empty();
        }
        problems.add(posing.problem(statements.subList(0, end)));
        return end;
    }

    /** Where the next problem's givens begin, after some work on this one. */
    private int end(Exercise exercise, List<Statement> statements, int lastGiven) {
        earlier = Optional.of(exercise);
        boolean worked = false;
        int line = 0;
        for (int at = 0; at < statements.size(); at++) {
            if (statements.get(at) instanceof Chain chain && chain.line() > lastGiven) {
                if (worked && chain.line() != line && startsAnother(exercise, statements, at)) {
                    return at;
                }
                line = chain.line();
                worked |= chain.value().isPresent()
                        && new Restating(exercise).given(chain).isEmpty();
            }
        }
        return statements.size();
    }

    /** As a table's row does, whose first number is no value of its label. */
    private static boolean leadsOn(List<Statement> statements, int at) {
        return at + 1 < statements.size()
                && statements.get(at + 1) instanceof Chain next
                && next.line() == statements.get(at).line()
                && next.label().equals(List.of("→"))
                && next.name().isEmpty();
    }

    /** As “offset from centre = …” is, which sets no centre. */
    private static boolean isMeasuredFrom(Chain chain) {
        return !chain.label().isEmpty()
                && Lexicon.FROM_OR_TO.contains(chain.label().get(chain.label().size() - 1));
    }

    private boolean startsAnother(Exercise current, List<Statement> statements, int from) {
        Restating restating = new Restating(current);
        List<Chain> run = new ArrayList<>();
        int changed = 0;
        int foreign = 0;
        int at = from;
        for (; at < statements.size() && at < from + Posing.MAX_CHAINS / 2; at++) {
            if (statements.get(at) instanceof Chain chain) {
                if (!Posing.isPlain(chain)
                        || leadsOn(statements, at)
                        || isMeasuredFrom(chain)
                        || (restating.given(chain).isEmpty()
                                && restating.isStep(chain)
                                && (changed == 0
                                        || Posing.givenCalled(
                                                        current.topic(),
                                                        chain.name().orElseThrow())
                                                .isEmpty()))) {
                    break;
                }
                run.add(chain);
                changed += chain.links().size() == 2 && restating.isChanged(chain) && !restating.hasAStepsValue(chain)
                        ? 1
                        : 0;
                foreign += restating.given(chain).isEmpty() ? 1 : 0;
            }
        }
        if (run.isEmpty() || changed + foreign == 0) {
            return false;
        }
        Statement before = statements.get(from - 1);
        boolean apart = !(before instanceof Chain) || before.line() < run.get(0).line() - 1;
        boolean isGiven = restating.given(run.get(0)).isPresent();
        boolean varies = isGiven
                && (changed > 1
                        || (changed == 1
                                && current.isOwn()
                                && at < statements.size()
                                && !restating.mayBeAStep(run.get(0))));
        if (!varies
                && !(apart
                        && run.size() > 1
                        && !course.topicsWithGiven(run.get(0).name().orElseThrow())
                                .isEmpty())) {
            return false;
        }
        try {
            return guess(statements.subList(from, statements.size()))
                    .filter(guess -> guess.isComplete() && guess.sets(run.get(0)))
                    .filter(guess -> varies || (guess.leading() > 1 && !guess.topic.equals(current.topic())))
                    .isPresent();
        } catch (BadInput whichTopic) {
            return varies;
        }
    }
}
