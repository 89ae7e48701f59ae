/* Anthropic's Messages API.
 *
 * Thinking and effort are left to the model's defaults. Which settings a model takes differs from
 * one release to the next, and the defaults are valid for all of them. */
#include "providers/reader.h"

#include <string.h>

#define OUTPUT_TOKENS 32000
#define SHORT_OUTPUT_TOKENS 8192

/* ---- Writing ---- */

static gboolean
is_thinking (const char *block)
{
  g_autoptr (JsonNode) parsed = loam_json_parse (block, -1);

  return g_str_has_suffix (loam_json_text (parsed, "type"), "thinking");
}

static void
write_reply (GString *out, const LoamMessage *reply, LoamQuirks quirks)
{
  g_autoptr (GString) blocks = g_string_new (NULL);

  for (guint i = 0; i < reply->replay->len; i++) {
    if (!(quirks & LOAM_QUIRK_STALE_REASONING) || !is_thinking (reply->replay->pdata[i]))
      loam_json_append (blocks, "%,%r", reply->replay->pdata[i]);
  }
  if (blocks->len == 0 && reply->text->len > 0)
    loam_json_append (blocks, "{'type':'text','text':%s}", reply->text->str);
  if (blocks->len > 0)
    loam_json_append (out, "%,{'role':'assistant','content':[%r]}", blocks->str);
  if (reply->calls->len == 0)
    return;

  loam_json_append (out, ",{'role':'user','content':[");
  for (guint i = 0; i < reply->calls->len; i++) {
    const LoamToolCall *call = reply->calls->pdata[i];

    loam_json_append (out, "%,{'type':'tool_result','tool_use_id':%s,'content':%s,'is_error':%r}",
                      call->id, call->result, call->failed ? "true" : "false");
  }
  loam_json_append (out, "]}");
}

static void
write_question (GString *out, const LoamMessage *message)
{
  loam_json_append (out, "%,{'role':'user','content':[");
  for (guint i = 0; i < message->pictures->len; i++) {
    const LoamPicture *picture = message->pictures->pdata[i];

    loam_json_append (out,
                      "%,{'type':'image','source':{'type':'base64','media_type':%s,'data':%s}}",
                      picture->media_type, picture->base64);
  }
  loam_json_append (out, "%,{'type':'text','text':%s}]}", message->text->str);
}

static void
write_request (GString *out, const LoamConversation *conversation, const LoamProfile *profile,
               LoamQuirks quirks)
{
  gboolean extras = !(quirks & LOAM_QUIRK_NO_EXTRAS);
  const char *cache = extras ? ",\"cache_control\":{\"type\":\"ephemeral\"}" : "";
  gint64 most = quirks & LOAM_QUIRK_SHORT_OUTPUT ? SHORT_OUTPUT_TOKENS : OUTPUT_TOKENS;

  /* One marker caches the prompt for every request; the other follows this conversation's end. */
  loam_json_append (out, "{'model':%s,'max_tokens':%i,'stream':true%r", profile->model, most,
                    cache);
  loam_json_append (out, ",'system':[{'type':'text','text':%s%r}],'tools':[", conversation->system,
                    cache);
  for (const LoamToolSpec *tool = conversation->tools; tool->name; tool++)
    loam_json_append (out, "%,{'name':%s,'description':%s,'input_schema':%r%r}", tool->name,
                      tool->description, tool->schema,
                      extras ? ",\"eager_input_streaming\":true" : "");

  loam_json_append (out, "],'messages':[");
  loam_write_messages (out, conversation, quirks, write_question, write_reply);
  loam_json_append (out, conversation->forbid_calls ? "],'tool_choice':{'type':'none'}}" : "]}");
}

static LoamQuirks
adapt (const LoamFault *fault, LoamQuirks quirks)
{
  if (loam_fault_mentions (fault, "bound to a different conversation"))
    return LOAM_QUIRK_STALE_REASONING;
  if (loam_fault_mentions (fault, "cache_control")
      || loam_fault_mentions (fault, "eager_input_streaming"))
    return LOAM_QUIRK_NO_EXTRAS;
  return loam_fault_mentions (fault, "max_tokens") ? LOAM_QUIRK_SHORT_OUTPUT : 0;
}

/* ---- Reading ---- */

typedef struct {
  gint64 index;
  JsonNode *start;    /* The block as it was opened. */
  GString *text;      /* Its text or thinking so far. */
  LoamToolCall *call; /* The reply's, if it is one. */
} Block;

typedef struct {
  GArray *blocks;
  gint64 fresh_input;
  gint64 written_input;
} State;

static void
clear_block (gpointer data)
{
  Block *block = data;

  json_node_unref (block->start);
  g_string_free (block->text, TRUE);
}

static gpointer
new_state (void)
{
  State *state = g_new0 (State, 1);

  state->blocks = loam_array_new (sizeof (Block), clear_block);
  return state;
}

static void
free_state (gpointer data)
{
  State *state = data;

  g_array_unref (state->blocks);
  g_free (state);
}

/* Counts are cumulative, and each event may leave some out. */
static void
read_usage (LoamReplyReader *reader, JsonNode *counts)
{
  State *state = reader->state;
  LoamUsage *usage = &reader->usage;

  state->fresh_input = loam_reply_reader_tokens (counts, "input_tokens", state->fresh_input);
  state->written_input =
      loam_reply_reader_tokens (counts, "cache_creation_input_tokens", state->written_input);
  usage->cached = loam_reply_reader_tokens (counts, "cache_read_input_tokens", usage->cached);
  usage->output = loam_reply_reader_tokens (counts, "output_tokens", usage->output);
  usage->input = state->fresh_input + state->written_input + usage->cached;
}

static void
open_block (LoamReplyReader *reader, gint64 index, JsonNode *start)
{
  State *state = reader->state;
  Block block = { .index = index };

  if (!loam_json_is_object (start) || !loam_reply_reader_has_room (reader, state->blocks->len))
    return;
  block.start = json_node_ref (start);
  block.text = g_string_new (loam_json_text (start, "thinking"));
  if (loam_json_is (start, "type", "text")) {
    g_string_assign (block.text, loam_json_text (start, "text"));
    loam_reply_reader_add_text (reader, block.text->str);
  } else if (loam_json_is (start, "type", "tool_use")) {
    block.call = loam_message_add_call (reader->reply, loam_json_text (start, "id"),
                                        loam_json_text (start, "name"));
    loam_reply_reader_begin_arguments (reader);
  }
  g_array_append_val (state->blocks, block);
}

static Block *
find_block (State *state, gint64 index)
{
  for (guint i = state->blocks->len; i-- > 0;) {
    if (g_array_index (state->blocks, Block, i).index == index)
      return &g_array_index (state->blocks, Block, i);
  }
  return NULL;
}

static void
extend_block (LoamReplyReader *reader, Block *block, JsonNode *delta)
{
  if (!block)
    return;
  if (loam_json_is (delta, "type", "text_delta")) {
    g_string_append (block->text, loam_json_text (delta, "text"));
    loam_reply_reader_add_text (reader, loam_json_text (delta, "text"));
  } else if (loam_json_is (delta, "type", "thinking_delta")) {
    g_string_append (block->text, loam_json_text (delta, "thinking"));
    loam_reply_reader_show (reader, LOAM_PROGRESS_THINKING, loam_json_text (delta, "thinking"));
  } else if (loam_json_is (delta, "type", "signature_delta")) {
    json_object_set_string_member (json_node_get_object (block->start), "signature",
                                   loam_json_text (delta, "signature"));
  } else if (loam_json_is (delta, "type", "input_json_delta") && block->call) {
    g_string_append (block->call->arguments, loam_json_text (delta, "partial_json"));
    loam_reply_reader_show_arguments (reader, loam_json_text (delta, "partial_json"));
  }
}

static void
read_stop (LoamMessage *reply, JsonNode *delta)
{
  static const struct {
    const char *reason;
    LoamStop stop;
  } stops[] = {
    { "max_tokens", LOAM_STOP_CUT_OFF },
    { "model_context_window_exceeded", LOAM_STOP_CONTEXT_FULL },
    { "pause_turn", LOAM_STOP_PAUSED },
    { "refusal", LOAM_STOP_REFUSED },
    { "schema_enforcement_failed", LOAM_STOP_MALFORMED },
  };
  const char *category = loam_json_text (delta, "stop_details.category");
  const char *explanation = loam_json_text (delta, "stop_details.explanation");

  for (gsize i = 0; i < G_N_ELEMENTS (stops); i++) {
    if (loam_json_is (delta, "stop_reason", stops[i].reason))
      reply->stop = stops[i].stop;
  }
  if (!reply->explanation && (*category != '\0' || *explanation != '\0'))
    reply->explanation = g_strconcat (
        category, *category != '\0' && *explanation != '\0' ? ": " : "", explanation, NULL);
}

static void
read_event (LoamReplyReader *reader, JsonNode *event)
{
  gint64 index = loam_json_int (event, "index", 0);

  if (loam_json_is (event, "type", "content_block_delta")) {
    extend_block (reader, find_block (reader->state, index), loam_json_get (event, "delta"));
  } else if (loam_json_is (event, "type", "content_block_start")) {
    open_block (reader, index, loam_json_get (event, "content_block"));
  } else if (loam_json_is (event, "type", "message_start")) {
    read_usage (reader, loam_json_get (event, "message.usage"));
  } else if (loam_json_is (event, "type", "message_delta")) {
    read_stop (reader->reply, loam_json_get (event, "delta"));
    read_usage (reader, loam_json_get (event, "usage"));
  } else if (loam_json_is (event, "type", "message_stop")) {
    reader->ended = TRUE;
  }
}

/* The API refuses a text block that is blank, though it may send one. */
static void
write_block (GString *out, const Block *block)
{
  const char *text = block->text->str;

  if (block->call) {
    g_autofree char *input = loam_tool_call_safe_arguments (block->call);

    loam_json_append (out, "{'type':'tool_use','id':%s,'name':%s,'input':%r}", block->call->id,
                      block->call->name, input);
  } else if (loam_json_is (block->start, "type", "thinking")) {
    json_object_set_string_member (json_node_get_object (block->start), "thinking", text);
    loam_json_append (out, "%n", block->start);
  } else if (loam_json_is (block->start, "type", "redacted_thinking")) {
    loam_json_append (out, "%n", block->start);
  } else if (loam_json_is (block->start, "type", "text") && text[strspn (text, " \t\r\n")] != 0) {
    loam_json_append (out, "{'type':'text','text':%s}", text);
  }
}

static void
finish (LoamReplyReader *reader, const LoamConversation *conversation)
{
  State *state = reader->state;

  loam_conversation_name_calls (conversation, reader->reply);
  for (guint i = 0; i < state->blocks->len; i++) {
    const Block *block = &g_array_index (state->blocks, Block, i);
    JsonNode *input = loam_json_get (block->start, "input");
    g_autoptr (GString) json = g_string_new (NULL);

    if (block->call && block->call->arguments->len == 0 && input)
      loam_json_append (block->call->arguments, "%n", input);
    write_block (json, block);
    if (json->len > 0)
      g_ptr_array_add (reader->reply->replay, g_strdup (json->str));
  }
}

const LoamProtocol loam_protocol_anthropic = {
  .chat_path = "/v1/messages",
  .models_path = "/v1/models?limit=100",
  .key_header = "x-api-key",
  .version_header = "anthropic-version",
  .version = "2023-06-01",
  .obeys_long_waits = TRUE,
  .write = write_request,
  .adapt = adapt,
  .new_state = new_state,
  .free_state = free_state,
  .read_event = read_event,
  .finish = finish,
};
