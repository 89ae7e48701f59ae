/* Any bytes as a provider's reply, in each protocol. Besides not crashing, the outcome must not
 * depend on how the bytes were split, and a reply must make valid JSON when it is sent back. */
#include "fuzz.h"
#include "providers/reader.h"

static const LoamToolSpec tools[] = { { "tool", "A tool.", "{}" }, { NULL } };

static void
check_piece (LoamProgressKind kind, const char *text, gpointer data)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
}

static char *
explain (const LoamFault *fault, const LoamProfile *profile)
{
  g_autoptr (GError) error = loam_fault_explain (fault, profile);

  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  return g_strdup (error->message);
}

/* Answers the next request, or the error. */
static char *
read_reply (const LoamProtocol *protocol, const LoamProfile *profile, const char *bytes, gsize size,
            gsize step)
{
  g_autoptr (LoamConversation) conversation = loam_conversation_new ("System", tools);
  g_autoptr (LoamReplyReader) reader = loam_reply_reader_new (protocol, check_piece, NULL);
  g_autoptr (JsonNode) parsed = NULL;
  LoamMessage *reply;
  GString *request;

  for (gsize at = 0; at < size; at += step)
    loam_reply_reader_feed (reader, bytes + at, MIN (step, size - at));
  reply = loam_reply_reader_finish (reader, conversation);
  if (!reply)
    return explain (reader->fault, profile);

  loam_conversation_has_stray_call (conversation, reply);
  for (guint i = 0; i < reply->calls->len; i++)
    ((LoamToolCall *) reply->calls->pdata[i])->result = g_strdup ("Result");
  loam_conversation_add (conversation, loam_message_new (FALSE, "Request"));
  loam_conversation_add (conversation, reply);
  request = g_string_new (NULL);
  protocol->write (request, conversation, profile, 0);
  parsed = json_from_string (request->str, NULL);
  g_assert_nonnull (parsed);
  return g_string_free (request, FALSE);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const LoamProtocol *const protocols[] = { &loam_protocol_anthropic,
                                                   &loam_protocol_responses, &loam_protocol_chat,
                                                   &loam_protocol_ollama };
  g_autoptr (LoamProfile) profile = loam_profile_new ("Fuzz", "anthropic");
  const char *bytes = size > 0 ? (const char *) data : "";
  g_autoptr (LoamFault) fault = loam_fault_new_from_body (400, bytes, size);

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  profile->model = g_strdup ("model");
  profile->base_url = g_strdup ("https://model.invalid");
  g_free (explain (fault, profile));
  for (gsize i = 0; i < G_N_ELEMENTS (protocols); i++) {
    g_autofree char *whole = read_reply (protocols[i], profile, bytes, size, size + 1);
    g_autofree char *split = read_reply (protocols[i], profile, bytes, size, 1 + size % 7);

    g_assert_cmpstr (whole, ==, split);
  }
  return 0;
}
