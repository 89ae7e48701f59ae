#include "agent/transcript.h"

#include "base/text.h"

#define MAX_CONVERSATION_LENGTH (1024 * 1024)

static void
write_call (GString *out, const LoamToolCall *call)
{
  g_autoptr (JsonNode) arguments = loam_json_parse (call->arguments->str, -1);

  g_string_append_printf (out, "\n── The model calls %s\n", call->name);
  if (g_str_equal (call->name, "evaluate_smalltalk") && arguments) {
    loam_text_append_indented (out, loam_json_text (arguments, "definitions"));
    loam_text_append_indented (out, loam_json_text (arguments, "code"));
  } else {
    loam_text_append_indented (out, call->arguments->str);
  }
  if (call->result)
    g_string_append_printf (out, "\n── Loam answers\n%s\n", call->result);
}

char *
loam_transcript_write (const LoamClient *client, const LoamConversation *conversation,
                       const LoamOutcome *outcome)
{
  const LoamProfile *profile = loam_client_get_profile (client);
  g_autofree char *wire = loam_client_dup_wire_log (client);
  g_autoptr (GString) out = g_string_new (NULL);

  g_string_printf (out,
                   "%u model %s, %" G_GINT64_FORMAT " tokens in (%" G_GINT64_FORMAT
                   " cached), %" G_GINT64_FORMAT " out\n%s at %s: %s\n",
                   outcome->model_calls, outcome->model_calls == 1 ? "call" : "calls",
                   outcome->usage.input, outcome->usage.cached, outcome->usage.output,
                   profile->model, profile->base_url, loam_request_status_name (outcome->status));
  if (outcome->error)
    g_string_append_printf (out, "%s\n", outcome->error->message);

  for (guint i = 0; i < conversation->messages->len && out->len < MAX_CONVERSATION_LENGTH; i++) {
    const LoamMessage *message = conversation->messages->pdata[i];

    if (message->text->len > 0) {
      g_string_append (out, message->from_model ? "\n── The model says\n" : "\n── Loam sends\n");
      loam_text_append_clipped (out, message->text->str, MAX_CONVERSATION_LENGTH);
      g_string_append_c (out, '\n');
    }
    for (guint j = 0; j < message->calls->len && out->len < MAX_CONVERSATION_LENGTH; j++)
      write_call (out, message->calls->pdata[j]);
  }
  g_string_append_printf (out, "\n── On the wire, with the system prompt and the tools\n%s", wire);
  return loam_client_hide_key (client, out->str, -1);
}
