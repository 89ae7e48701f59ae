/* OpenAI's Responses API, which its current models need in order to call tools.
 *
 * Nothing is stored at OpenAI, so each output item is sent back whole, reasoning included. */
#include "providers/reader.h"

#define OUTPUT_TOKENS 32000
#define SHORT_OUTPUT_TOKENS 8192

/* ---- Writing ---- */

static gboolean
is_reasoning (const char *item)
{
  g_autoptr (JsonNode) parsed = loam_json_parse (item, -1);

  return loam_json_is (parsed, "type", "reasoning");
}

static void
write_reply (GString *out, const LoamMessage *reply, LoamQuirks quirks)
{
  for (guint i = 0; i < reply->replay->len; i++) {
    if (!(quirks & LOAM_QUIRK_STALE_REASONING) || !is_reasoning (reply->replay->pdata[i]))
      loam_json_append (out, "%,%r", reply->replay->pdata[i]);
  }
  if (reply->replay->len == 0 && reply->text->len > 0)
    loam_json_append (out,
                      "%,{'type':'message','role':'assistant','content':"
                      "[{'type':'output_text','text':%s,'annotations':[]}]}",
                      reply->text->str);
  for (guint i = 0; i < reply->calls->len; i++) {
    const LoamToolCall *call = reply->calls->pdata[i];

    loam_json_append (out, "%,{'type':'function_call_output','call_id':%s,'output':%s}", call->id,
                      call->result);
  }
}

static void
write_question (GString *out, const LoamMessage *message)
{
  loam_json_append (out, "%,{'role':'user','content':[");
  for (guint i = 0; i < message->pictures->len; i++) {
    const LoamPicture *picture = message->pictures->pdata[i];

    loam_json_append (out, "%,{'type':'input_image','image_url':%s,'detail':'auto'}", picture->url);
  }
  loam_json_append (out, "%,{'type':'input_text','text':%s}]}", message->text->str);
}

static void
write_request (GString *out, const LoamConversation *conversation, const LoamProfile *profile,
               LoamQuirks quirks)
{
  gint64 most = quirks & LOAM_QUIRK_SHORT_OUTPUT ? SHORT_OUTPUT_TOKENS : OUTPUT_TOKENS;

  loam_json_append (out, "{'model':%s,'stream':true,'store':false,'max_output_tokens':%i",
                    profile->model, most);
  /* One key for every conversation, since all begin with the same prompt. */
  if (!(quirks & LOAM_QUIRK_NO_EXTRAS))
    loam_json_append (out, ",'prompt_cache_key':'loam'");
  if (!(quirks & LOAM_QUIRK_NO_REASONING))
    loam_json_append (
        out, ",'reasoning':{'effort':'medium'%r},'include':['reasoning.encrypted_content']",
        quirks & LOAM_QUIRK_NO_SUMMARY ? "" : ",\"summary\":\"auto\"");

  loam_json_append (out, ",'instructions':%s,'tools':[", conversation->system);
  for (const LoamToolSpec *tool = conversation->tools; tool->name; tool++)
    loam_json_append (
        out, "%,{'type':'function','name':%s,'description':%s,'strict':false,'parameters':%r}",
        tool->name, tool->description, tool->schema);

  loam_json_append (out, "],'input':[");
  loam_write_messages (out, conversation, quirks, write_question, write_reply);
  loam_json_append (out, conversation->forbid_calls ? "],'tool_choice':'none'}" : "]}");
}

static LoamQuirks
adapt (const LoamFault *fault, LoamQuirks quirks)
{
  if (loam_fault_mentions (fault, "invalid_encrypted_content"))
    return LOAM_QUIRK_STALE_REASONING;
  if (loam_fault_mentions (fault, "summar") && !(quirks & LOAM_QUIRK_NO_SUMMARY))
    return LOAM_QUIRK_NO_SUMMARY;
  if (loam_fault_mentions (fault, "reasoning") || loam_fault_mentions (fault, "support thinking")
      || loam_fault_mentions (fault, "encrypted content"))
    return LOAM_QUIRK_NO_REASONING;
  if (loam_fault_mentions (fault, "prompt_cache_key"))
    return LOAM_QUIRK_NO_EXTRAS;
  return loam_fault_mentions (fault, "max_output_tokens") ? LOAM_QUIRK_SHORT_OUTPUT : 0;
}

/* ---- Reading ---- The state is the finished output items. */

static gpointer
new_state (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);
}

static void
keep_item (LoamReplyReader *reader, JsonNode *item)
{
  GPtrArray *items = reader->state;

  if (loam_json_is_object (item) && loam_reply_reader_has_room (reader, items->len))
    g_ptr_array_add (items, json_node_ref (item));
}

/* Azure supplies a reasoning item's content only at the end. */
static void
complete_item (JsonNode *item, JsonNode *output)
{
  if (!loam_json_is (item, "type", "reasoning") || loam_json_get (item, "encrypted_content"))
    return;
  for (guint i = 0; i < loam_json_length (output); i++) {
    JsonNode *final = loam_json_at (output, i);
    const char *content = loam_json_string (final, "encrypted_content");

    if (content && loam_json_is (final, "id", loam_json_text (item, "id")))
      json_object_set_string_member (json_node_get_object (item), "encrypted_content", content);
  }
}

static void
read_end (LoamReplyReader *reader, JsonNode *response)
{
  GPtrArray *items = reader->state;
  JsonNode *output = loam_json_get (response, "output");
  gboolean streamed = items->len > 0;

  reader->usage.input = loam_reply_reader_tokens (response, "usage.input_tokens", 0);
  reader->usage.output = loam_reply_reader_tokens (response, "usage.output_tokens", 0);
  reader->usage.cached =
      loam_reply_reader_tokens (response, "usage.input_tokens_details.cached_tokens", 0);
  for (guint i = 0; i < items->len; i++)
    complete_item (items->pdata[i], output);
  for (guint i = 0; !streamed && i < loam_json_length (output); i++)
    keep_item (reader, loam_json_at (output, i));
  reader->ended = TRUE;
}

static void
read_event (LoamReplyReader *reader, JsonNode *event)
{
  const char *type = loam_json_text (event, "type");
  const char *delta = loam_json_text (event, "delta");
  JsonNode *response = loam_json_get (event, "response");

  if (g_str_equal (type, "response.output_text.delta")
      || g_str_equal (type, "response.refusal.delta")) {
    loam_reply_reader_add_text (reader, delta);
  } else if (g_str_equal (type, "response.reasoning_summary_text.delta")
             || g_str_equal (type, "response.reasoning_text.delta")) {
    loam_reply_reader_show (reader, LOAM_PROGRESS_THINKING, delta);
  } else if (g_str_equal (type, "response.function_call_arguments.delta")) {
    loam_reply_reader_show_arguments (reader, delta);
  } else if (g_str_equal (type, "response.output_item.added")) {
    loam_reply_reader_begin_arguments (reader);
  } else if (g_str_equal (type, "response.output_item.done")) {
    keep_item (reader, loam_json_get (event, "item"));
  } else if (g_str_equal (type, "response.completed")) {
    read_end (reader, response);
  } else if (g_str_equal (type, "response.incomplete")) {
    gboolean filtered = loam_json_is (response, "incomplete_details.reason", "content_filter");

    reader->reply->stop = filtered ? LOAM_STOP_REFUSED : LOAM_STOP_CUT_OFF;
    read_end (reader, response);
  } else if (g_str_equal (type, "response.failed")) {
    read_end (reader, response);
    loam_reply_reader_fail (reader,
                            loam_fault_new_from_json (0, loam_json_get (response, "error")));
  }
}

static void
read_content (LoamMessage *reply, JsonNode *content, GString *text)
{
  if (text->len > 0)
    g_string_append (text, "\n\n");
  for (guint i = 0; i < loam_json_length (content); i++) {
    JsonNode *part = loam_json_at (content, i);

    g_string_append (text, loam_json_text (part, "text"));
    if (loam_json_is (part, "type", "refusal") && !reply->explanation) {
      reply->stop = LOAM_STOP_REFUSED;
      reply->explanation = g_strdup (loam_json_text (part, "refusal"));
    }
  }
}

/* An item goes back exactly as it came, unless the server would then refuse it. */
static void
repair_call (JsonNode *item, const LoamToolCall *call)
{
  g_autoptr (JsonNode) arguments = loam_json_parse (call->arguments->str, -1);

  json_object_set_string_member (json_node_get_object (item), "call_id", call->id);
  if (!loam_json_is_object (arguments))
    json_object_set_string_member (json_node_get_object (item), "arguments", "{}");
}

static void
finish (LoamReplyReader *reader, const LoamConversation *conversation)
{
  GPtrArray *items = reader->state;
  LoamMessage *reply = reader->reply;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++) {
    JsonNode *item = items->pdata[i];

    if (loam_json_is (item, "type", "message")) {
      read_content (reply, loam_json_get (item, "content"), text);
    } else if (loam_json_is (item, "type", "function_call")) {
      LoamToolCall *call = loam_message_add_call (reply, loam_json_text (item, "call_id"),
                                                  loam_json_text (item, "name"));

      g_string_append (call->arguments, loam_json_text (item, "arguments"));
    }
  }
  if (text->len > 0)
    g_string_assign (reply->text, text->str);

  loam_conversation_name_calls (conversation, reply);
  for (guint i = 0, n_calls = 0; i < items->len; i++) {
    if (loam_json_is (items->pdata[i], "type", "function_call"))
      repair_call (items->pdata[i], reply->calls->pdata[n_calls++]);
    g_ptr_array_add (reply->replay, loam_json_print (items->pdata[i]));
  }
}

const LoamProtocol loam_protocol_responses = {
  .chat_path = "/responses",
  .models_path = "/models",
  .write = write_request,
  .adapt = adapt,
  .new_state = new_state,
  .free_state = (GDestroyNotify) g_ptr_array_unref,
  .read_event = read_event,
  .finish = finish,
};
