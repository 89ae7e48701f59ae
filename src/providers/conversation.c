#include "providers/conversation.h"

#include "base/json.h"

#include <string.h>

static void
tool_call_free (gpointer data)
{
  LoamToolCall *call = data;

  g_free (call->id);
  g_free (call->name);
  g_string_free (call->arguments, TRUE);
  g_free (call->extra);
  g_free (call->result);
  g_free (call);
}

LoamMessage *
loam_message_new (gboolean from_model, const char *text)
{
  LoamMessage *message = g_new0 (LoamMessage, 1);

  message->from_model = from_model;
  message->text = g_string_new (text);
  message->pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_picture_free);
  message->calls = g_ptr_array_new_with_free_func (tool_call_free);
  message->replay = g_ptr_array_new_with_free_func (g_free);
  return message;
}

void
loam_message_free (LoamMessage *message)
{
  g_string_free (message->text, TRUE);
  g_ptr_array_unref (message->pictures);
  g_ptr_array_unref (message->calls);
  g_ptr_array_unref (message->replay);
  g_free (message->explanation);
  g_free (message);
}

LoamToolCall *
loam_message_add_call (LoamMessage *message, const char *id, const char *name)
{
  LoamToolCall *call = g_new0 (LoamToolCall, 1);

  call->id = g_strdup (id);
  call->name = g_strdup (name);
  call->arguments = g_string_new (NULL);
  g_ptr_array_add (message->calls, call);
  return call;
}

char *
loam_tool_call_safe_arguments (const LoamToolCall *call)
{
  g_autoptr (JsonNode) parsed = loam_json_parse (call->arguments->str, -1);

  return loam_json_is_object (parsed) ? loam_json_print (parsed) : g_strdup ("{}");
}

LoamConversation *
loam_conversation_new (const char *system, const LoamToolSpec *tools)
{
  LoamConversation *conversation = g_new0 (LoamConversation, 1);

  conversation->system = system;
  conversation->tools = tools;
  conversation->messages = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_message_free);
  return conversation;
}

void
loam_conversation_free (LoamConversation *conversation)
{
  g_ptr_array_unref (conversation->messages);
  g_free (conversation);
}

void
loam_conversation_add (LoamConversation *conversation, LoamMessage *message)
{
  g_ptr_array_add (conversation->messages, message);
}

void
loam_conversation_name_calls (const LoamConversation *conversation, LoamMessage *reply)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < conversation->messages->len; i++) {
    const LoamMessage *earlier = conversation->messages->pdata[i];

    for (guint j = 0; j < earlier->calls->len; j++)
      g_hash_table_add (taken, ((LoamToolCall *) earlier->calls->pdata[j])->id);
  }
  for (guint i = 0; i < reply->calls->len; i++) {
    LoamToolCall *call = reply->calls->pdata[i];

    /* Nine letters and digits is the one shape that Mistral takes. */
    for (guint n = g_hash_table_size (taken);
         *call->id == '\0' || g_hash_table_contains (taken, call->id); n++) {
      loam_take_string (&call->id, g_strdup_printf ("call%05u", n));
    }
    g_hash_table_add (taken, call->id);
  }
}

gboolean
loam_conversation_has_stray_call (const LoamConversation *conversation, const LoamMessage *reply)
{
  const char *text = reply->text->str;

  if (reply->calls->len > 0)
    return FALSE;
  for (const LoamToolSpec *tool = conversation->tools; tool->name; tool++) {
    g_autofree char *pattern =
        g_strdup_printf ("\"name\"\\s*:\\s*\"%s\"|(<tool_call>|<function=|\\[TOOL_CALLS\\])\\s*%s",
                         tool->name, tool->name);

    if (strstr (text, tool->name) && g_regex_match_simple (pattern, text, 0, 0))
      return TRUE;
  }
  return FALSE;
}
