/* Each case is a file and what is read from it, in the notation of describe_table(). */
#include "fixture.h"

typedef struct {
  const char *file;
  const char *expected;
  LoamTableOptions options;
} Case;

#define CLEAN "Day,What,Amount | 2024-01-31,'Tea',-4.50 | 2024-02-01,'Pay',1200.00"
#define HEAD "Day,What,Amount\n"
#define TEA "2024-01-31,Tea,-4.50\n"
#define PAY "2024-02-01,Pay,1200.00\n"

/* clang-format off */
static const Case separators[] = {
  { HEAD TEA PAY, CLEAN },
  { "Day;What;Amount\r\n31.01.2024;Tea;-4,50\r\n01.02.2024;Pay;1.200,00", CLEAN },
  { "Day\tWhat\tAmount\r1/31/24\tTea\t(4.50)\r2/1/24\tPay\t1,200.00\r", CLEAN },
  { "Day | What | Amount\n31 Jan 2024 | Tea | 4.50-\n1 Feb 2024 | Pay | +1 200.00\n", CLEAN },
  { "sep=^\nDay^What^Amount\n2024-01-31^Tea^-4.50\n2024-02-01^Pay^1200.00\n", CLEAN },
  { "\"Day\", \"What\", \"Amount\",\n\"2024-01-31\", \"Tea\" , \"-4.50\",\n" PAY ",,,\n", CLEAN },
  { "```csv\n" HEAD TEA PAY "```\n", CLEAN },
  { "Tea;1,5\nPay;2,5\n", "Column 1,Column 2 | 'Tea',1.5 | 'Pay',2.5" },
  { "Bank;9,5\n31.01.2024;Tea;x;-4,50\n01.02.2024;Pay;y;2,50\n",
    "<Bank 9,5> Column 1,Column 2,Column 3,Column 4 | 2024-01-31,'Tea','x',-4.50 | 2024-02-01,'Pay','y',2.50" },
  { "Lee, Bo\nOslo, Norway\nDay;What;Amount\n31.01.2024;Tea;-4,50\n01.02.2024;Pay;1.200,00", "<Lee, Bo> <Oslo, Norway> " CLEAN },
  { "Name,Tags\nAl,a;b;c\nBo,d;e;f\n", "Name,Tags | 'Al','a;b;c' | 'Bo','d;e;f'" },
  { "Amount\n1,5\n2,25\n", "Amount | 1.5 | 2.25" },
  { "Name\nAl\nLee, Bo\nCy\n", "Name | 'Al' | 'Lee, Bo' | 'Cy'" },
  { NULL },
};

static const Case quotes[] = {
  { "A,B\n\"x,\r\ny\",1\n\"say \"\"hi\"\"\",2\n", "A,B | 'x,\ny',1 | 'say \"hi\"',2" },
  { "A,B\n5\" disk,1\n\"Big\" Joe,2\n\"a \"b\" c\",3\n", "A,B | '5\" disk',1 | '\"Big\" Joe',2 | 'a \"b\" c',3" },
  { "A,B\n\"a \\\"b\\\" c\",1\n\"C:\\\",2\n", "A,B | 'a \"b\" c',1 | 'C:\\',2" },
  { "A,B\n=\"007\",1\n'=1+1,2\n", "A,B | '007',1 | '=1+1',2" },
  { "A,B\n\"x\ny\",1\n\"z,2\n", "the quotation mark in line 4 is never closed." },
  { "A,B\n\"x,1\ny,2\n\"z\",3\n", "the quotation mark in line 2 is never closed." },
  { " \n,,\n", "it is empty." },
  { "<!DOCTYPE html><p>Log in", "it is a web page or XML, not a table." },
  { NULL },
};

static const Case layouts[] = {
  { "Statement,,\n,,\n" HEAD TEA "\n \n" PAY, "<Statement> " CLEAN },
  { "Holder:,Al\nAccount,12345\nFrom,2024-01-01\n" HEAD TEA PAY, "<Holder: Al> <Account 12345> <From 2024-01-01> " CLEAN },
  { "# Made today, by hand\n" HEAD TEA PAY, "<# Made today by hand> " CLEAN },
  { "Details,,Money\n" HEAD TEA PAY, "<Details Money> " CLEAN },
  { HEAD TEA PAY "Total,,1195.50\n\nErrors excepted\n", CLEAN " <Total 1195.50> <Errors excepted>" },
  { HEAD TEA "Subtotal,,-4.50\n" PAY ",,1195.50\n", CLEAN " <Subtotal -4.50> <1195.50>" },
  { HEAD TEA PAY ",Total,1195.50\n", CLEAN " <Total 1195.50>" },
  { HEAD "***,****,******\n" TEA PAY "---,---,---\nSummary\nOpening,Debits,Closing\n10.00,4.50,1205.50\n",
    CLEAN " <Summary> <Opening Debits Closing> <10.00 4.50 1205.50>" },
  { "Bank\n" HEAD TEA "Bank\n" HEAD PAY, "<Bank> " CLEAN },
  { ",Day,What,,Amount\n,2024-01-31,Tea,,-4.50\n,2024-02-01,Pay,,1200.00\n", CLEAN },
  { HEAD ",,(EUR)\n" TEA, "Day,What,Amount[EUR] | 2024-01-31,'Tea',-4.50" },
  { HEAD, "Day,What,Amount" },
  { TEA PAY, "Column 1,Column 2,Column 3 | 2024-01-31,'Tea',-4.50 | 2024-02-01,'Pay',1200.00" },
  { "Bank\n" TEA PAY, "<Bank> Column 1,Column 2,Column 3 | 2024-01-31,'Tea',-4.50 | 2024-02-01,'Pay',1200.00" },
  { "A,A,,A 2,A\n1,2,3,4,5\n", "A,A 2,Column 3,A 2 2,A 3 | 1,2,3,4,5" },
  { "A,B,\n1\n2,3,4\n5,6\n", "A,B,Column 3 | 1,, | 2,3,4 | 5,6," },
  { "A,B\n1,2,3\n4,5,6\n", "A,B,Column 3 | 1,2,3 | 4,5,6" },
  { HEAD TEA "2024-02-01,Pay,1,200.00\n" TEA,
    "line 3 has more cells than the header. A cell with a separator in it needs quotation marks." },
  { "Item,1,2,3\nRent,7,7,8\n", "Item,1,2,3 | 'Rent',7,7,8" },
  { "Land,2023,2024\nPeru,1.5,2.5\n", "Land,2023,2024 | 'Peru',1.5,2.5" },
  { ",Pet\nAl,cat\nBo,dog\n", "Column 1,Pet | 'Al','cat' | 'Bo','dog'" },
  { "Guests\n\nName,Town\nAl,Oslo\nBo,\n", "<Guests> Name,Town | 'Al','Oslo' | 'Bo'," },
  { "Name,Age\nAl,unknown\nBo,5\nCy,6\n", "Name,Age!1 | 'Al','unknown' | 'Bo',5 | 'Cy',6" },
  { "Shop,Day,Sum\nAldi,2024-01-31,1\nTotal,2024-02-01,2\n", "Shop,Day,Sum | 'Aldi',2024-01-31,1 | 'Total',2024-02-01,2" },
  { "Film,Stars\nUp,4\nTotal Recall,3\n", "Film,Stars | 'Up',4 | 'Total Recall',3" },
  { "Kind,Cost\nTea,4\nJam,3\nTotal,7\n", "Kind,Cost | 'Tea',4 | 'Jam',3 <Total 7>" },
  { HEAD TEA "2024-02-01,,\n", "Day,What,Amount | 2024-01-31,'Tea',-4.50 | 2024-02-01,," },
  { NULL },
};

static const Case numbers[] = {
  { "N\n$1,234.50\n-$2\n$-3\n($4.00)\n$ (5)\n", "N[$] | 1234.50 | -2 | -3 | -4.00 | -5" },
  { "N;M\n1.234,5 €;CHF 1'200.5\n−2 €;1’000\n", "N[€],M[CHF] | 1234.5,1200.5 | -2,1000" },
  { "N;M\n1\u202F234,5;12 %\n1 000 000;5.5%\n", "N,M[%] | 1234.5,12 | 1000000,5.5" },
  { "N\t\n1,23,456.78\n.5\n1.5E-3\n2e3\n10.00 DR\n", "N | 123456.78 | 0.5 | 0.0015 | 2e3 | -10.00" },
  { "N\n4.50 Dr\n5.00Cr\n6.00(Dr)\n7.00\n", "N | -4.50 | 5.00 | -6.00 | 7.00" },
  { "Card,Balance,Signed\n4.50,0.00,-1\n9.00 CR,9.00 CR,9.00 CR\n", "Card,Balance,Signed | 4.50,0.00,-1 | -9.00,9.00,9.00" },
  { "N;M;B\n4,50 D;4,50 S;1,00 C\n1.200,00 C;5,00H;2,00 C\n", "N,M,B | -4.50,-4.50,1.00 | 1200.00,5.00,2.00" },
  { "Lens,Seat\n2.50 D,12C\n1.25 D,14D\n", "Lens,Seat | '2.50 D','12C' | '1.25 D','14D'" },
  { "A;B;C\nFr. 1'200.-;12,- €;Rs. 500/-\n-8.–;3,--;5-\n", "A[Fr.],B[€],C[Rs.] | 1200,12,500 | -8,3,-5" },
  { "N\n1\nn/a\n-\n#DIV/0!\n2\n", "N!1 | 1 |  |  | '#DIV/0!' | 2" },
  { "N\n$1\n€2\n", "N | '$1' | '€2'" },
  { "N\nINV 1\nINV 2\n", "N | 'INV 1' | 'INV 2'" },
  { "N\n120\n007\n", "N | '120' | '007'" },
  { "N\n0\n0.5\n-0004.50\n", "N | 0 | 0.5 | -4.50" },
  { "A,B,C\n4111111111111111,1234567890,+441234567890\n5,2234567890,+491234\n",
    "A,B,C | '4111111111111111','1234567890','+441234567890' | '5','2234567890','+491234'" },
  { "Account,Sum\n12345678,12345678\n", "Account,Sum | '12345678',12345678" },
  { "N\n－４．５０\n", "N | -4.50" },
  { "B\nTRUE\nfalse\n", "B | true | false" },
  { NULL },
};

static const Case dates[] = {
  { "D\t\n2024/1/31\nJan 31st, 2024\nWed, 31 January 2024\n31-JAN-24\n31 de enero de 2024\n31. Jän. 2024\n2024年1月31日\n",
    "D | 2024-01-31 | 2024-01-31 | 2024-01-31 | 2024-01-31 | 2024-01-31 | 2024-01-31 | 2024-01-31" },
  { "D\n2024-01-31T09:30:15.250Z\n2024-01-31 09:30-0330\n1/31/2024 12:05 AM\n2024-02-01\n",
    "D | 2024-01-31T09:30:15+00:00 | 2024-01-31T09:30:00-03:30 | 2024-01-31T00:05:00 | 2024-02-01T00:00:00" },
  { "D\n2024-01-31 00:00:00\n", "D | 2024-01-31" },
  { "Date,Due date,N\n20240131,45322,45322\n", "Date,Due date,N | 2024-01-31,2024-01-31,45322" },
  { "D\n2024-02-29\n2023-02-29\n2024-03-01\n", "D!1 | 2024-02-29 | '2023-02-29' | 2024-03-01" },
  { "Sort,Version,N\n20-12-34,1.2.10,1\n", "Sort,Version,N | '20-12-34','1.2.10',1" },
  { NULL },
};

static const Case questions[] = {
  { "D\n01/01/2024\n01/02/2024\n", "D?01/02/2024 | '01/01/2024' | '01/02/2024'" },
  { "D\n01/02/2024\n", "D | 2024-02-01", { LOAM_DAY_FIRST } },
  { "D\n01/02/2024\n", "D | 2024-01-02", { LOAM_MONTH_FIRST } },
  { "D\n01/02/2024\n13/02/2024\n", "D | 2024-02-01 | 2024-02-13", { LOAM_MONTH_FIRST } },
  { "D,E\n01/02/2024,02/13/2024\n", "D,E | 2024-01-02,2024-02-13" },
  { "D\n13/01/2024\n01/13/2024\n01/02/2024\n", "D?01/02/2024 | '13/01/2024' | '01/13/2024' | '01/02/2024'" },
  { "N\n5\n1.234\n", "N?1.234 | '5' | '1.234'" },
  { "N\n1.234\n", "N | 1.234", { .decimal_mark = '.' } },
  { "N\n1.234\n", "N | 1234", { .decimal_mark = ',' } },
  { "N\n1.234\n0.125\n", "N | 1.234 | 0.125" },
  { "N\n1.234\n1.234.567\n", "N | 1234 | 1234567" },
  { "N;M\n1.234;2,5\n", "N,M | 1234,2.5" },
  { NULL },
};
/* clang-format on */

static LoamTable *
read_text (const char *text, const LoamTableOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return loam_table_read_csv (bytes, options, NULL, error);
}

static void
test_cases (gconstpointer data)
{
  for (const Case *each = data; each->file; each++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (LoamTable) table = read_text (each->file, &each->options, &error);
    g_autofree char *actual = table ? describe_table (table) : g_strdup (error->message);

    g_assert_cmpstr (actual, ==, each->expected);
  }
}

static void
test_writing (void)
{
  g_autoptr (LoamTable) table = read_text (
      "=A,N,When\n=1+1,-4.50,2024-01-31 09:30\n\"@x;\"\"y\"\"\",,\n''-,7,\n", NULL, NULL);
  g_autoptr (GBytes) saved = loam_table_to_csv (table);
  g_autoptr (LoamTable) again = loam_table_read_csv (saved, NULL, NULL, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved));
  g_autofree char *before = describe_table (table);
  g_autofree char *after = describe_table (again);

  g_assert_cmpstr (text, ==,
                   LOAM_CSV_START "'=A,N,When\r\n'=1+1,-4.50,2024-01-31 09:30:00\r\n"
                                  "\"'@x;\"\"y\"\"\",,\r\n''-,7,\r\n");
  g_assert_cmpstr (after, ==, before);
}

static void
test_doubles (void)
{
  g_autoptr (LoamTable) table =
      read_text ("N\n0.1\n-1234.56\n1e300\n0.12345678901234567890\n", NULL, NULL);
  const double expected[] = { 0.1, -1234.56, 1e300, 0.12345678901234567890 };

  for (guint row = 0; row < G_N_ELEMENTS (expected); row++)
    g_assert_cmpfloat (loam_cell_to_double (loam_table_cell (table, row, 0)), ==, expected[row]);
}

static void
test_one_wide_row_among_many (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 10000; i++)
    g_string_append (text, "a,");
  for (int i = 0; i < 1000; i++)
    g_string_append (text, "\n1,2");
  g_assert_null (read_text (text->str, NULL, &error));
  g_assert_error (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_TOO_LARGE);
}

static void
test_cancelling (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (HEAD TEA, strlen (HEAD TEA));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (loam_table_read_csv (bytes, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_data_func ("/csv/separators", separators, test_cases);
  g_test_add_data_func ("/csv/quotes", quotes, test_cases);
  g_test_add_data_func ("/csv/layouts", layouts, test_cases);
  g_test_add_data_func ("/csv/numbers", numbers, test_cases);
  g_test_add_data_func ("/csv/dates", dates, test_cases);
  g_test_add_data_func ("/csv/questions", questions, test_cases);
  g_test_add_func ("/csv/writing", test_writing);
  g_test_add_func ("/csv/doubles", test_doubles);
  g_test_add_func ("/csv/one-wide-row-among-many", test_one_wide_row_among_many);
  g_test_add_func ("/csv/cancelling", test_cancelling);
  return g_test_run ();
}
