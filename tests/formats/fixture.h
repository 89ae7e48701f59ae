/* Tables as one line of text to compare, and workbooks to read. */
#pragma once

#include "formats/table.h"

/* "Day,Amount[€] | 2024-01-31,4.50 | 2024-02-01,'unknown'". Texts are quoted. After a name come its
 * unit, "?" and the example if it has a question, and "!" and the count if it has odd cells. Titles
 * and footers are in angle brackets. */
char *describe_table (const LoamTable *table);

/* From paths and contents in turn, up to a NULL. */
GBytes *make_zip (const char *const *files);

/* With one sheet, "Data". Each argument is the inside of an element: sheetData, sst, styleSheet. */
GBytes *make_workbook (const char *rows, const char *strings, const char *styles,
                       gboolean from_1904);
