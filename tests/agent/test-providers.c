/* The parts of the providers that need no server. */
#include "../support/home.h"
#include "providers/address.h"
#include "providers/profiles.h"
#include "providers/reader.h"
#include "providers/retry.h"

static const LoamToolSpec no_tools[] = { { NULL } };

static void
test_tidy_address (void)
{
  static const char *const cases[][3] = {
    { "anthropic", " https://Example.com/v1/messages/ ", "https://example.com" },
    { "anthropic", "example.com/proxy/v1", "https://example.com/proxy" },
    { "openai", "example.com", "https://example.com/v1" },
    { "openai", "https://example.com/v1/responses?key=secret#top", "https://example.com/v1" },
    { "compatible", "localhost:1234", "http://localhost:1234/v1" },
    { "compatible", "example.com/v1beta/openai/chat/completions",
      "https://example.com/v1beta/openai" },
    { "compatible", "[::1]:8080/v1/models", "http://[::1]:8080/v1" },
    { "ollama", "0.0.0.0", "http://0.0.0.0:11434" },
    { "ollama", "box.example.com", "http://box.example.com:11434" },
    { "ollama", "https://example.com/api/chat", "https://example.com" },
    { "ollama", "localhost:11435/v1", "http://localhost:11435" },
    { "openai", "", NULL },
    { "openai", "two words", NULL },
    { "openai", "file:///etc", NULL },
    { "openai", "https://me:secret@example.com", NULL },
    { "openai", "example.com:99999", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *tidy = loam_provider_tidy_address (cases[i][0], cases[i][1], NULL);

    g_assert_cmpstr (tidy, ==, cases[i][2]);
  }
}

static void
test_origin (void)
{
  g_autofree char *origin = loam_address_origin ("https://example.com/v1");

  g_assert_cmpstr (origin, ==, "https://example.com:443");
  g_assert_true (loam_address_is_loopback ("http://[::1]:1/v1"));
  g_assert_true (loam_address_is_loopback ("http://localhost"));
  g_assert_false (loam_address_is_loopback ("http://localhost.example.com"));
}

static gint64
delay_after (const LoamProtocol *protocol, guint failures, const char *name, const char *value)
{
  g_autoptr (SoupMessageHeaders) headers = soup_message_headers_new (SOUP_MESSAGE_HEADERS_RESPONSE);
  g_autoptr (LoamFault) fault = loam_fault_new_from_body (429, "", 0);

  soup_message_headers_append (headers, name, value);
  return loam_retry_delay (protocol, fault, headers, failures);
}

#define assert_between(value, low, high)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 checked = (value);                                                                      \
    g_assert_cmpint (checked, >=, low);                                                            \
    g_assert_cmpint (checked, <=, high);                                                           \
  }                                                                                                \
  G_STMT_END

static void
test_retry_delay (void)
{
  const LoamProtocol *anthropic = &loam_protocol_anthropic;
  const LoamProtocol *openai = &loam_protocol_responses;
  g_autoptr (GDateTime) later = g_date_time_new_from_unix_utc (g_get_real_time () / 1000000 + 3600);
  g_autofree char *date = soup_date_time_to_string (later, SOUP_DATE_HTTP);

  assert_between (delay_after (openai, 1, "other", ""), 375, 500);
  assert_between (delay_after (openai, 2, "retry-after", "soon"), 750, 1000);
  g_assert_cmpint (delay_after (openai, 3, "retry-after", "1"), ==, -1);
  g_assert_cmpint (delay_after (openai, 1, "retry-after-ms", "20"), ==, 20);
  g_assert_cmpint (delay_after (openai, 1, "retry-after", "1.5"), ==, 1500);
  assert_between (delay_after (openai, 1, "retry-after", "61"), 375, 500);
  g_assert_cmpint (delay_after (anthropic, 1, "retry-after", "61"), ==, 61000);
  assert_between (delay_after (anthropic, 1, "retry-after", date), 3000000, 3600000);
  assert_between (delay_after (anthropic, 1, "retry-after", "nan"), 375, 500);
}

static char *
read_in_pieces (const char *stream, gsize size)
{
  g_autoptr (LoamConversation) conversation = loam_conversation_new ("", no_tools);
  g_autoptr (LoamReplyReader) reader = loam_reply_reader_new (&loam_protocol_chat, NULL, NULL);
  g_autoptr (LoamMessage) reply = NULL;
  gsize length = strlen (stream);

  for (gsize at = 0; at < length; at += size)
    loam_reply_reader_feed (reader, stream + at, MIN (size, length - at));
  reply = loam_reply_reader_finish (reader, conversation);
  return reply ? g_strdup (reply->text->str) : NULL;
}

static void
test_event_framing (void)
{
  static const char *const ends[] = { "\n", "\r\n", "\r" };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++) {
    g_autoptr (GString) stream = g_string_new (
        "\xEF\xBB\xBF: comment||event: chunk|id: 1|data:{'choices':|"
        "data: [{'delta':{'content':'é🎉\\ud83c\\udf89\\ud83c\\u0000'}}]}||data: [DONE]");

    g_string_replace (stream, "|", ends[i], 0);
    g_string_replace (stream, "'", "\"", 0);
    for (gsize size = 1; size <= stream->len; size++) {
      g_autofree char *text = read_in_pieces (stream->str, size);

      g_assert_cmpstr (text, ==, "é🎉🎉��");
    }
  }
}

static void
test_long_line (void)
{
  g_autofree char *words = g_strnfill (1000000, 'a');
  g_autofree char *stream = g_strdup_printf (
      "data: {\"choices\":[{\"delta\":{\"content\":\"%s\"}}]}\n\ndata: [DONE]\n\n", words);
  g_autofree char *text = read_in_pieces (stream, 4096);

  g_assert_true (g_strcmp0 (text, words) == 0);
}

static void
test_not_json (void)
{
  g_autofree char *deep = g_strnfill (1000000, '[');
  const char *const texts[] = {
    deep, "", "7", "{}{}", "{'a':1}", "var x = {}", "{\"a\":\"\\u12\"}"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_null (loam_json_parse (texts[i], -1));
}

static char *
list_profiles (void)
{
  guint current;
  g_autoptr (GPtrArray) profiles = loam_profiles_load (&current, NULL);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < profiles->len; i++)
    g_string_append_printf (names, i == current ? "[%s]" : "(%s)",
                            ((LoamProfile *) profiles->pdata[i])->name);
  return g_string_free (names, FALSE);
}

static void
assert_profiles (const char *expected)
{
  g_autofree char *names = list_profiles ();

  g_assert_cmpstr (names, ==, expected);
}

static void
test_profiles (void)
{
  g_autoptr (LoamProfile) local = loam_profile_new ("Café", "ollama");
  g_autoptr (LoamProfile) work = loam_profile_new (" Work ", "openai");
  g_autoptr (LoamProfile) bad = loam_profile_new ("a]b", "openai");
  g_autoptr (LoamRequest) request = loam_request_new ("");
  g_autoptr (LoamProfile) chosen = NULL;

  assert_profiles ("[Default]");
  local->base_url = g_strdup ("box/v1");
  local->daily_limit = 0;
  g_assert_true (loam_profiles_save (local, NULL, NULL));
  g_assert_false (loam_profiles_save (local, NULL, NULL));
  g_assert_false (loam_profiles_save (bad, NULL, NULL));
  g_assert_true (loam_profiles_set_current ("Café", NULL));
  g_assert_true (loam_profiles_save (work, "Default", NULL));
  assert_profiles ("(Work)[Café]");

  chosen = loam_profile_for_request (request, NULL);
  g_assert_cmpstr (chosen->base_url, ==, "http://box:11434");
  g_assert_cmpint (chosen->daily_limit, ==, 0);

  g_assert_true (loam_profiles_remove ("Work", NULL));
  assert_profiles ("[Café]");
  g_assert_true (loam_profiles_remove ("Café", NULL));
  assert_profiles ("[Default]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/address/tidy", test_tidy_address);
  g_test_add_func ("/address/origin", test_origin);
  g_test_add_func ("/retry/delay", test_retry_delay);
  g_test_add_func ("/reader/event-framing", test_event_framing);
  g_test_add_func ("/reader/long-line", test_long_line);
  g_test_add_func ("/json/not-json", test_not_json);
  g_test_add_func ("/profiles/edit", test_profiles);
  return test_run_in_temporary_home ();
}
