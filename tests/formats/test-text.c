/* Encodings, and JSON as people save it. */
#include "fixture.h"

typedef char *(*Decoder) (GBytes *bytes, gsize *length, GError **error);

static void
check (Decoder decode, const char *file, gsize size, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new (file, size);
  g_autoptr (GError) error = NULL;
  gsize length = 0;
  g_autofree char *text = decode (bytes, &length, &error);

  g_assert_cmpstr (text ? text : error->message, ==, expected);
  if (text)
    g_assert_cmpuint (length, ==, strlen (text));
}

#define CHECK_TEXT(file, expected) check (loam_text_decode, file, sizeof (file) - 1, expected)
#define CHECK_JSON(file, expected) check (loam_json_decode, file, sizeof (file) - 1, expected)

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8",        "UTF-16LE", "UTF-16BE",
                                           "WINDOWS-1252", "UTF-32LE", "UTF-32BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    const char *const texts[] = { i < 4 ? "Größe,5 €\r\nx\ry\n" : NULL,
                                  "\uFEFFGröße,5 €\r\nx\ry\n" };

    for (gsize j = 0; j < G_N_ELEMENTS (texts); j++) {
      gsize size;
      g_autofree char *file =
          texts[j] ? g_convert (texts[j], -1, encodings[i], "UTF-8", NULL, &size, NULL) : NULL;

      if (file)
        check (loam_text_decode, file, size, "Größe,5 €\nx\ny\n");
    }
  }
  CHECK_TEXT ("", "");
  CHECK_TEXT ("padded\0,1\n\x1A", "padded,1\n");
}

static void
test_refusals (void)
{
  g_autoptr (GError) error = NULL;

  CHECK_TEXT ("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1", "it is not text.");
  CHECK_TEXT ("PK\3\4abc", "it is not text.");
  CHECK_TEXT ("\xFF\xFEx\0y", "it starts as UTF-16LE text, but is damaged or cut short.");
  CHECK_TEXT ("Größe\nGr\xC3", "line 2 is damaged: it is not UTF-8, as the rest is.");
  CHECK_TEXT ("\xCF\xF0\xE8\xE2\xE5\xF2,1",
              "its encoding is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.");
  g_assert_true (loam_table_check_size (LOAM_TABLE_MAX_BYTES, NULL));
  g_assert_false (loam_table_check_size (LOAM_TABLE_MAX_BYTES + 1, &error));
  g_assert_error (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_TOO_LARGE);
}

static void
test_json (void)
{
  CHECK_JSON ("{\"a\": [1.5e3, -0, \"\\u00e9 // x\"]}\n",
              "{\"a\": [1.5e3, -0, \"\\u00e9 // x\"]}\n");
  CHECK_JSON ("\xEF\xBB\xBF[1,/* two */2,// three\r\n]", "[1,2\n]");
  CHECK_JSON ("{\"a\":NaN,\"b\":True,\"c\":\"\t\",}", "{\"a\":null,\"b\":true,\"c\":\"\\u0009\"}");
  CHECK_JSON ("{\"a\":1}\n{\"a\":2}\n", "[{\"a\":1},\n{\"a\":2}]\n");
  CHECK_JSON ("```\n[1]\n```", "   \n[1]\n   ");
}

static void
test_broken_json (void)
{
  g_autofree char *deep = g_strnfill (100000, '[');

  CHECK_JSON (" \n", "it is empty.");
  CHECK_JSON ("[1,\n{\"a\": 2", "its JSON breaks in line 2: it is cut short.");
  CHECK_JSON ("[1\n2]", "its JSON breaks in line 2: a comma or a closing bracket is missing.");
  CHECK_JSON ("[007]", "its JSON breaks in line 1: a number is not written as JSON has it.");
  CHECK_JSON ("[\"C:\\x\"]", "its JSON breaks in line 1: a backslash in a string must be doubled.");
  CHECK_JSON ("{'a': 1}",
              "its JSON breaks in line 1: a key is missing, or is not in straight double quotes.");
  check (loam_json_decode, deep, strlen (deep),
         "its JSON breaks in line 1: it is nested too deeply.");
}

static void
check_records (const char *json, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new (json, strlen (json));
  g_autoptr (LoamTable) table = NULL;
  g_autofree char *actual = NULL;

  g_assert_true (loam_table_read_json (bytes, NULL, &table, NULL, NULL));
  actual = table ? describe_table (table) : NULL;
  g_assert_cmpstr (actual, ==, expected);
}

static void
test_records (void)
{
  check_records (
      "[{\"d\": \"31 Jan 2024\", \"n\": 1.234}, {}, {\"b\": true, \"n\": \"-4,50\", \"d\": null}]",
      "d,n,b | 2024-01-31,1.234, | ,, | ,-4.50,true");
  check_records ("{\"s\":\"\\u00e9\\ud83d\\ude00\\r\\n\\\"\\ud83d\"}\n{\"s\":12345678901234567890}",
                 "s | 'é😀\n\"\uFFFD' | '12345678901234567890'");
  check_records ("[{\"d\": \"01/02/2024\"}]", "d?01/02/2024 | '01/02/2024'");
  check_records ("[{\"a\": [1]}]", NULL);
  check_records ("[{\"a\": 1}, 2]", NULL);
  check_records ("{\"a\": 1}", NULL);
  check_records ("[]", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/text/encodings", test_encodings);
  g_test_add_func ("/text/refusals", test_refusals);
  g_test_add_func ("/text/json", test_json);
  g_test_add_func ("/text/broken-json", test_broken_json);
  g_test_add_func ("/text/records", test_records);
  return g_test_run ();
}
