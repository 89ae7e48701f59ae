#include "fixture.h"

#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define STYLED(style, value) "<c s='" #style "'><v>" #value "</v></c>"
#define ROW(cells) "<row>" cells "</row>"

static const char styles[] =
    "<numFmts><numFmt numFmtId='164' formatCode='[$-407]d\\.\\ mmm\\ yy\\ hh:mm'/>"
    "<numFmt numFmtId='165' formatCode='#,##0.00\\ [$€-407];[Red]\\-0'/>"
    "<numFmt numFmtId='166' formatCode='00000'/>"
    "<numFmt numFmtId='167' formatCode='0 &quot;days&quot;'/></numFmts>"
    "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
    "<cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/>"
    "<xf numFmtId='166'/><xf numFmtId='167'/><xf numFmtId='9'/><xf numFmtId='20'/></cellXfs>";

/* Takes the file. */
static void
check (GBytes *file, const char *expected)
{
  g_autoptr (GBytes) bytes = file;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) tables = loam_table_read_xlsx (bytes, NULL, NULL, &error);
  g_autoptr (GString) actual = g_string_new (error ? error->message : "");

  for (guint i = 0; tables && i < tables->len; i++) {
    LoamTable *table = tables->pdata[i];
    g_autofree char *description = describe_table (table);

    g_string_append_printf (actual, "%s%s: %s", i > 0 ? "\n" : "", table->name, description);
  }
  g_assert_cmpstr (actual->str, ==, expected);
}

static void
check_rows (const char *rows, const char *expected)
{
  check (make_workbook (rows, "", styles, FALSE), expected);
}

/* clang-format off */
static void
test_strings (void)
{
  check (make_workbook (ROW ("<c t='s'><v>1</v></c>" TEXT ("B &amp; C"))
                        ROW ("<c t='s'><v>0</v></c>" TEXT ("1.234,5")),
                        "<si><r><t>one_x000D_\n</t></r><r><t>two</t></r><rPh><t>x</t></rPh></si>"
                        "<si><t>A</t></si>", "", FALSE),
         "Data: A,B & C | 'one\ntwo',1234.5");
}

static void
test_formats (void)
{
  check_rows (ROW (TEXT ("A") TEXT ("B") TEXT ("C") TEXT ("D") TEXT ("E") TEXT ("F") TEXT ("G"))
              ROW (STYLED (1, 45322) STYLED (2, 45322.395833333336) STYLED (3, -4.5)
                   STYLED (4, 2134) STYLED (5, 3) STYLED (6, 0.125) STYLED (7, 0.75)),
              "Data: A,B,C[€],D,E,F[%],G"
              " | 2024-01-31,2024-01-31T09:30:00,-4.5,'02134',3,12.5,'18:00:00'");
}

static void
test_date_systems (void)
{
  const char *rows = ROW (TEXT ("D")) ROW (STYLED (1, 1)) ROW (STYLED (1, 43860));

  check (make_workbook (rows, "", styles, FALSE), "Data: D | 1900-01-01 | 2020-01-30");
  check (make_workbook (rows, "", styles, TRUE), "Data: D | 1904-01-02 | 2024-01-31");
}

static void
test_values (void)
{
  check_rows (ROW (TEXT ("N") TEXT ("B"))
              ROW ("<c><v>1.234</v></c><c t='b'><v>1</v></c>")
              ROW ("<c><f>0.1+0.2</f><v>0.30000000000000004</v></c><c t='b'><v>0</v></c>")
              ROW ("<c><v>1E-3</v></c><c t='str'><f>\"\"</f><v></v></c>")
              ROW ("<c t='e'><f>1/0</f><v>#DIV/0!</v></c>")
              ROW ("<c><f>A2*2</f><v/></c>")
              ROW ("<c><v>7</v></c>"),
              "Data: N!2,B | 1.234,true | 0.3,false | 0.001, | '#DIV/0!', | '=A2*2', | 7,");
  check_rows (ROW (TEXT ("Code")) ROW (TEXT ("007")) ROW ("<c><v>120</v></c>"),
              "Data: Code | '007' | '120'");
}

static void
test_sparse_cells (void)
{
  check_rows (ROW (TEXT ("Budget"))
              "<row r='4'><c r='C4' s='1'/>" TEXT ("A") TEXT ("B") "</row>"
              "<row r='5'><c r='D5'><v>1</v></c><c r='E5'><v>2</v></c></row>"
              "<row r='900000'><c r='E900000'><v>3</v></c><c r='XFD900000'/></row>"
              "<row><c r='D1'><v>4</v></c></row>",
              "Data: <Budget> A,B | 1,2 | ,3 | 4,");
}

static void
test_sheets (void)
{
  check (make_zip ((const char *[]){
           "_rels/.rels", "<R><Relationship Type='x/officeDocument' Target='/Book.xml'/></R>",
           "_rels/Book.xml.rels",
           "<R><Relationship Id='1' Type='x/worksheet' Target='a.xml'/>"
           "<Relationship Id='2' Type='x/worksheet' Target='b.xml'/>"
           "<Relationship Id='3' Type='x/worksheet' Target='c.xml'/>"
           "<Relationship Id='5' Type='x/worksheet' Target='e.xml'/>"
           "<Relationship Id='4' Type='x/chartsheet' Target='d.xml'/></R>",
           "Book.xml",
           "<x:w xmlns:x='urn:x'><x:sheet name='Lists' id='1' state='hidden'/>"
           "<x:sheet name='Blank' id='2'/><x:sheet name='Chart' id='4'/>"
           "<x:sheet name='In &amp; out' id='3'/><x:sheet name='Data' id='5'/></x:w>",
           "e.xml", "<w>" ROW (TEXT ("D") TEXT ("E")) ROW (TEXT ("1") TEXT ("2")) "</w>",
           "a.xml", ROW (TEXT ("A")), "b.xml", "<w/>", "c.xml", ROW (TEXT ("C")), NULL }),
         "Data: D,E | 1,2\nIn & out: C\nLists: A");
}
/* clang-format on */

static void
test_broken (void)
{
  g_autoptr (GBytes) whole = make_workbook (ROW (TEXT ("A")), "", "", FALSE);

  check (g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) / 2),
         "it is damaged, cut short, or not an xlsx workbook.");
  check (make_zip ((const char *[]){ "content.xml", "<a/>", NULL }),
         "it is not an xlsx workbook. Save it as xlsx or CSV.");
  check (g_bytes_new ("\xD0\xCF\x11\xE0", 4), "it has a password, or is in Excel’s old format. "
                                              "Save it as xlsx or CSV, without a password.");
  check_rows ("", "it is empty.");
  check_rows ("<row>", "its part “xl/worksheets/sheet1.xml” is missing or damaged.");
  check_rows (ROW ("<c t='s'><v>5</v></c>"), "the text of a cell in row 1 is missing.");
  check_rows (ROW ("<c r='B1'><v>1</v></c><c r='A1'><v>1</v></c>"),
              "the cells of row 1 are out of order.");
}

static void
test_entities (void)
{
  check (make_zip ((const char *[]){
             "_rels/.rels", "<R><Relationship Type='x/officeDocument' Target='w.xml'/></R>",
             "w.xml", "<!DOCTYPE w [<!ENTITY e 'x'>]><w><sheet name='&e;'/></w>", NULL }),
         "its part “w.xml” is missing or damaged.");
}

static void
test_bombs (void)
{
  g_autofree char *spaces = g_strnfill (24 << 20, ' ');
  g_autoptr (GString) rows = g_string_new (NULL);

  check_rows (spaces, "it would be too large when unpacked.");
  for (int i = 0; i < 1000; i++)
    g_string_append (rows, ROW ("<c r='XFD1'><v>1</v></c>"));
  check_rows (rows->str, "its cells are scattered too widely to be a table.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/xlsx/strings", test_strings);
  g_test_add_func ("/xlsx/formats", test_formats);
  g_test_add_func ("/xlsx/date-systems", test_date_systems);
  g_test_add_func ("/xlsx/values", test_values);
  g_test_add_func ("/xlsx/sparse-cells", test_sparse_cells);
  g_test_add_func ("/xlsx/sheets", test_sheets);
  g_test_add_func ("/xlsx/broken", test_broken);
  g_test_add_func ("/xlsx/entities", test_entities);
  g_test_add_func ("/xlsx/bombs", test_bombs);
  return g_test_run ();
}
