/** A document as PDF: blocks are set as boxes, boxes are stacked into pages, and PDFBox writes those. */
@NullMarked
package raytutor.output.pdf;

import org.jspecify.annotations.NullMarked;
