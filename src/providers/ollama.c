/* Ollama's own API. Its Chat Completions cannot set the size of the context, and the default is too
 * small for Loam's prompt, which Ollama would then silently truncate. */
#include "providers/reader.h"

static void
write_reply (GString *out, const LoamMessage *reply, LoamQuirks quirks)
{
  loam_json_append (out, ",{'role':'assistant','content':%s", reply->text->str);
  if (reply->replay->len > 0)
    loam_json_append (out, ",'thinking':%r", reply->replay->pdata[0]);
  loam_json_append (out, ",'tool_calls':[");
  for (guint i = 0; i < reply->calls->len; i++) {
    const LoamToolCall *call = reply->calls->pdata[i];
    g_autofree char *arguments = loam_tool_call_safe_arguments (call);

    loam_json_append (out, "%,{'id':%s,'function':{'name':%s,'arguments':%r}}", call->id,
                      call->name, arguments);
  }
  loam_json_append (out, "]}");
  for (guint i = 0; i < reply->calls->len; i++) {
    const LoamToolCall *call = reply->calls->pdata[i];

    loam_json_append (out, ",{'role':'tool','tool_call_id':%s,'tool_name':%s,'content':%s}",
                      call->id, call->name, call->result);
  }
}

static void
write_question (GString *out, const LoamMessage *message)
{
  loam_json_append (out, ",{'role':'user','content':%s", message->text->str);
  for (guint i = 0; i < message->pictures->len; i++)
    loam_json_append (out, i == 0 ? ",'images':[%s" : ",%s",
                      ((const LoamPicture *) message->pictures->pdata[i])->base64);
  loam_json_append (out, message->pictures->len > 0 ? "]}" : "}");
}

static void
write_request (GString *out, const LoamConversation *conversation, const LoamProfile *profile,
               LoamQuirks quirks)
{
  loam_json_append (out,
                    "{'model':%s,'stream':true,'truncate':false,'shift':false,"
                    "'options':{'num_ctx':%i},",
                    profile->model, profile->context_size);
  loam_chat_write_tools (out, conversation->tools);
  loam_json_append (out, ",'messages':[{'role':'system','content':%s}", conversation->system);
  loam_write_messages (out, conversation, quirks, write_question, write_reply);
  loam_json_append (out, "]}");
}

static LoamQuirks
adapt (const LoamFault *fault, LoamQuirks quirks)
{
  return 0;
}

/* The state is the model's thinking. */
static gpointer
new_state (void)
{
  return g_string_new (NULL);
}

static void
read_call (LoamReplyReader *reader, JsonNode *whole)
{
  JsonNode *arguments = loam_json_get (whole, "function.arguments");
  LoamToolCall *call;

  if (!loam_reply_reader_has_room (reader, reader->reply->calls->len))
    return;
  call = loam_message_add_call (reader->reply, loam_json_text (whole, "id"),
                                loam_json_text (whole, "function.name"));
  if (loam_json_is_object (arguments))
    loam_json_append (call->arguments, "%n", arguments);
  else
    g_string_append (call->arguments, loam_json_text (arguments, ""));
  loam_reply_reader_begin_arguments (reader);
  loam_reply_reader_show_arguments (reader, call->arguments->str);
}

static void
read_event (LoamReplyReader *reader, JsonNode *event)
{
  JsonNode *calls = loam_json_get (event, "message.tool_calls");
  const char *thinking = loam_json_text (event, "message.thinking");

  g_string_append (reader->state, thinking);
  loam_reply_reader_show (reader, LOAM_PROGRESS_THINKING, thinking);
  loam_reply_reader_add_text (reader, loam_json_text (event, "message.content"));
  for (guint i = 0; i < loam_json_length (calls); i++)
    read_call (reader, loam_json_at (calls, i));

  if (!loam_json_is_true (event, "done"))
    return;
  reader->ended = TRUE;
  reader->usage.input = loam_reply_reader_tokens (event, "prompt_eval_count", 0);
  reader->usage.output = loam_reply_reader_tokens (event, "eval_count", 0);
  if (loam_json_is (event, "done_reason", "length"))
    reader->reply->stop = LOAM_STOP_CUT_OFF;
}

static void
finish (LoamReplyReader *reader, const LoamConversation *conversation)
{
  const GString *thinking = reader->state;
  g_autoptr (GString) quoted = g_string_new (NULL);

  loam_conversation_name_calls (conversation, reader->reply);
  if (thinking->len == 0)
    return;
  loam_json_append (quoted, "%s", thinking->str);
  g_ptr_array_add (reader->reply->replay, g_strdup (quoted->str));
}

const LoamProtocol loam_protocol_ollama = {
  .chat_path = "/api/chat",
  .models_path = "/api/tags",
  .is_json_lines = TRUE,
  .truncates_silently = TRUE,
  .write = write_request,
  .adapt = adapt,
  .new_state = new_state,
  .free_state = loam_string_free,
  .read_event = read_event,
  .finish = finish,
};
