/* The parts of the reader of workbooks, which are zip archives of XML. */
#pragma once

#include "formats/dates.h"
#include "formats/grid.h"

/* ---- xlsx-zip.c ---- */

/* The archive's XML files as GStrings, by their paths in lower case. */
GHashTable *loam_zip_read_xml (GBytes *bytes, GCancellable *cancellable, GError **error);

/* ---- xml.c ---- */

typedef struct LoamXml LoamXml;

/* Elements and attributes go by their local names, since writers differ in their prefixes. `end`
 * may be NULL. It gets the text since the last tag, and may change it. */
typedef struct {
  void (*start) (LoamXml *xml, const char *name, gpointer data);
  void (*end) (LoamXml *xml, const char *name, GString *text, gpointer data);
} LoamXmlHandler;

/* A document with a DTD is refused, so no entity is ever loaded or expanded. */
gboolean loam_xml_parse (const GString *document, const char *path, const LoamXmlHandler *handler,
                         gpointer data, GCancellable *cancellable, GError **error);

/* Of the element that is starting; "" if it has none such. Valid until the next call. */
const char *loam_xml_attribute (LoamXml *xml, const char *name);
guint loam_xml_number (LoamXml *xml, const char *name);

/* Where a handler puts an error, which stops the parse. */
GError **loam_xml_error (LoamXml *xml);

/* ---- xlsx-formats.c ---- */

/* What a cell's format says about the meaning of its number. */
typedef struct {
  gboolean is_date;
  gboolean is_time; /* of day, or a duration */
  guint n_zeros;    /* of a format such as 00000, which is how postal codes keep theirs */
  char unit[LOAM_UNIT_SIZE];
} LoamCellFormat;

/* Appends a LoamCellFormat for each style of cell. */
gboolean loam_xlsx_read_formats (const GString *document, const char *path, GArray *formats,
                                 GError **error);

/* ---- xlsx-sheet.c ---- */

typedef struct {
  gboolean from_1904;
  GArray *formats;     /* of LoamCellFormat */
  GArray *strings;     /* of LoamCell */
  GStringChunk *texts; /* of all cells */
  gsize n_text_bytes;  /* counting a shared string each time that it is used */
  GCancellable *cancellable;
} LoamWorkbook;

gboolean loam_xlsx_read_strings (LoamWorkbook *workbook, const GString *document, const char *path,
                                 GError **error);
gboolean loam_xlsx_read_sheet (LoamWorkbook *workbook, const GString *document, const char *path,
                               LoamGrid *grid, GError **error);
