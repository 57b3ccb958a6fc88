package raytutor.output;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import raytutor.document.Block.Paragraph;
import raytutor.document.Block.Role;
import raytutor.document.Document;

class HtmlTest {
    @Test
    void thePageIsWellFormedAndNeedsNothingFromElsewhere() {
        String html = Specimen.text(Specimen.everything(), Format.HTML);
        Parser parser = Parser.htmlParser().setTrackErrors(5);
        Element page = Jsoup.parse(html, parser);
        assertEquals(List.of(), parser.getErrors());
        assertEquals(0, page.select("script, link, [src]").size());
        assertFalse(html.contains("url("));
        page.select("[href]").forEach(link -> assertTrue(link.attr("href").matches("(#|data:image/png;).*")));
        assertEquals(1, page.select("figure > svg image").size());
    }

    @Test
    void theContentsLeadToTheHeadings() {
        Element page = page(Specimen.everything());
        assertEquals(List.of("Text", "Maths"), page.select("nav .level-1").eachText());
        page.select("nav a")
                .forEach(link -> assertEquals(
                        link.text(), page.expectFirst(link.attr("href")).text()));
    }

    @Test
    void markupStaysText() {
        Element page = page(Specimen.saying(Specimen.MARKUP));
        assertEquals(0, page.select("b").size());
        long places = page.select("h1, h3, p, pre, th, td, figcaption").eachText().stream()
                .filter(Specimen.MARKUP::equals)
                .count();
        assertEquals(11, places);
        assertEquals("pl", page.expectFirst("html").attr("lang"));
        assertEquals(Specimen.MARKUP, page.expectFirst("tr.right > td").text());
    }

    @Test
    void aFractionBarAndARootSignDoTheWorkOfBrackets() {
        Element page = page(Specimen.of(Specimen.equation("t₀", "(−b − √(Δ + 1))/(2·V̂)")));
        assertEquals("t0=−b−Δ+12·Vˆ", page.expectFirst(".equation").wholeText().strip());
        assertEquals("0", page.expectFirst("msub > mn").text());
        assertEquals(1, page.select("mfrac > mrow:first-child > msqrt").size());
        assertEquals(
                "V", page.expectFirst("mfrac > mrow:last-child > mover > mi").text());
    }

    @Test
    void onlyTheDocumentsOwnNamesGetSubscriptsInProse() {
        String sentence = "Find D_raw, not N_raw, D_raw.txt or notes/D_raw.";
        Element page = page(Specimen.of(Specimen.equation("D", "D_raw/2"), new Paragraph(Role.PLAIN, sentence)));
        assertEquals(
                "Find D<sub>raw</sub>, not N_raw, D_raw.txt or notes/D_raw.",
                page.expectFirst("p").html());
    }

    private static Element page(Document document) {
        return Jsoup.parse(Specimen.text(document, Format.HTML));
    }
}
