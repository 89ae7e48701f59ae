/* Chat Completions, for OpenAI-compatible servers. OpenAI itself uses responses.c.
 *
 * No two servers agree on the details, so this sends the least that works and accepts the most that
 * can be understood. tests/agent/test_chat_completions.py has a case for each known deviation. */
#include "providers/reader.h"

#define OUTPUT_TOKENS 8192
#define SHORT_OUTPUT_TOKENS 4096

/* ---- Writing ---- What is replayed of a reply is members to add to its message. */

void
loam_chat_write_tools (GString *out, const LoamToolSpec *tools)
{
  loam_json_append (out, "'tools':[");
  for (const LoamToolSpec *tool = tools; tool->name; tool++)
    loam_json_append (
        out, "%,{'type':'function','function':{'name':%s,'description':%s,'parameters':%r}}",
        tool->name, tool->description, tool->schema);
  loam_json_append (out, "]");
}

void
loam_write_messages (GString *out, const LoamConversation *conversation, LoamQuirks quirks,
                     void (*write_question) (GString *, const LoamMessage *),
                     void (*write_reply) (GString *, const LoamMessage *, LoamQuirks))
{
  for (guint i = 0; i < conversation->messages->len; i++) {
    const LoamMessage *message = conversation->messages->pdata[i];

    if (message->from_model)
      write_reply (out, message, quirks);
    else
      write_question (out, message);
  }
}

static void
write_reasoning (GString *out, const LoamMessage *reply, LoamQuirks quirks)
{
  gboolean has_content = FALSE;

  for (guint i = 0; i < reply->replay->len && !(quirks & LOAM_QUIRK_STRIP_REASONING); i++) {
    loam_json_append (out, ",%r", reply->replay->pdata[i]);
    has_content |= g_str_has_prefix (reply->replay->pdata[i], "\"reasoning_content\"");
  }
  if (!has_content && (quirks & LOAM_QUIRK_ALWAYS_REASONING))
    loam_json_append (out, ",'reasoning_content':''");
}

static void
write_calls (GString *out, const GPtrArray *calls)
{
  loam_json_append (out, ",'tool_calls':[");
  for (guint i = 0; i < calls->len; i++) {
    const LoamToolCall *call = calls->pdata[i];
    g_autofree char *arguments = loam_tool_call_safe_arguments (call);

    loam_json_append (out, "%,{'id':%s,'type':'function','function':{'name':%s,'arguments':%s}",
                      call->id, call->name, arguments);
    if (call->extra)
      loam_json_append (out, ",'extra_content':%r", call->extra);
    loam_json_append (out, "}");
  }
  loam_json_append (out, "]");
}

static void
write_reply (GString *out, const LoamMessage *reply, LoamQuirks quirks)
{
  if (reply->text->len == 0 && reply->calls->len == 0)
    return;
  loam_json_append (out, ",{'role':'assistant','content':%s", reply->text->str);
  write_reasoning (out, reply, quirks);
  if (reply->calls->len > 0)
    write_calls (out, reply->calls);
  loam_json_append (out, "}");
  for (guint i = 0; i < reply->calls->len; i++) {
    const LoamToolCall *call = reply->calls->pdata[i];

    loam_json_append (out, ",{'role':'tool','tool_call_id':%s,'content':%s}", call->id,
                      call->result);
  }
}

static void
write_question (GString *out, const LoamMessage *message)
{
  /* Some servers take nothing but a string. */
  if (message->pictures->len == 0) {
    loam_json_append (out, ",{'role':'user','content':%s}", message->text->str);
    return;
  }
  loam_json_append (out, ",{'role':'user','content':[");
  for (guint i = 0; i < message->pictures->len; i++) {
    const LoamPicture *picture = message->pictures->pdata[i];

    loam_json_append (out, "%,{'type':'image_url','image_url':{'url':%s}}", picture->url);
  }
  loam_json_append (out, ",{'type':'text','text':%s}]}", message->text->str);
}

static void
write_request (GString *out, const LoamConversation *conversation, const LoamProfile *profile,
               LoamQuirks quirks)
{
  gint64 most = quirks & LOAM_QUIRK_SHORT_OUTPUT ? SHORT_OUTPUT_TOKENS : OUTPUT_TOKENS;

  loam_json_append (out, "{'model':%s,'stream':true,%s:%i,", profile->model,
                    quirks & LOAM_QUIRK_COMPLETION_TOKENS ? "max_completion_tokens" : "max_tokens",
                    most);
  if (!(quirks & LOAM_QUIRK_NO_EXTRAS))
    loam_json_append (out, "'stream_options':{'include_usage':true},");
  loam_chat_write_tools (out, conversation->tools);

  loam_json_append (out, ",'messages':[{'role':'system','content':%s}", conversation->system);
  loam_write_messages (out, conversation, quirks, write_question, write_reply);
  loam_json_append (out, "]}");
}

static LoamQuirks
adapt (const LoamFault *fault, LoamQuirks quirks)
{
  if (loam_fault_mentions (fault, "stream_options"))
    return LOAM_QUIRK_NO_EXTRAS;
  if (loam_fault_mentions (fault, "max_completion_tokens")
      && !(quirks & LOAM_QUIRK_COMPLETION_TOKENS))
    return LOAM_QUIRK_COMPLETION_TOKENS;
  if (loam_fault_mentions (fault, "max_tokens") || loam_fault_mentions (fault, "completion_tokens"))
    return LOAM_QUIRK_SHORT_OUTPUT;
  if (!loam_fault_mentions (fault, "reasoning") || loam_fault_mentions (fault, "reasoning_effort"))
    return 0;
  if (loam_fault_mentions (fault, "passed back") || loam_fault_mentions (fault, "missing"))
    return LOAM_QUIRK_ALWAYS_REASONING;
  return LOAM_QUIRK_STRIP_REASONING;
}

/* ---- Reading ---- */

typedef struct {
  GArray *indices; /* Of gint64: what the server called each of the reply's calls, or -1. */
  const char *reasoning_name;
  GString *reasoning;
  JsonArray *details;
} State;

static gpointer
new_state (void)
{
  State *state = g_new0 (State, 1);

  state->indices = g_array_new (FALSE, FALSE, sizeof (gint64));
  state->reasoning = g_string_new (NULL);
  state->details = json_array_new ();
  return state;
}

static void
free_state (gpointer data)
{
  State *state = data;

  g_array_unref (state->indices);
  g_string_free (state->reasoning, TRUE);
  json_array_unref (state->details);
  g_free (state);
}

static void
read_usage (LoamReplyReader *reader, JsonNode *counts)
{
  LoamUsage *usage = &reader->usage;

  usage->input = loam_reply_reader_tokens (counts, "prompt_tokens", usage->input);
  usage->output = loam_reply_reader_tokens (counts, "completion_tokens", usage->output);
  usage->cached = loam_reply_reader_tokens (counts, "cached_tokens", usage->cached);
  usage->cached = loam_reply_reader_tokens (counts, "prompt_cache_hit_tokens", usage->cached);
  usage->cached =
      loam_reply_reader_tokens (counts, "prompt_tokens_details.cached_tokens", usage->cached);
}

static void
read_reasoning (LoamReplyReader *reader, JsonNode *delta)
{
  static const char *const names[] = { "reasoning_content", "reasoning", "reasoning_text" };
  State *state = reader->state;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    const char *piece = loam_json_text (delta, names[i]);

    if (*piece != '\0') {
      state->reasoning_name = names[i];
      g_string_append (state->reasoning, piece);
      loam_reply_reader_show (reader, LOAM_PROGRESS_THINKING, piece);
      return;
    }
  }
}

/* OpenRouter streams signed reasoning in pieces, and wants them back joined. */
static gboolean
join_detail (JsonNode *last, JsonNode *piece)
{
  const char *type = loam_json_text (piece, "type");
  const char *member = g_str_equal (type, "reasoning.summary") ? "summary" : "text";
  const char *signature = loam_json_text (piece, "signature");
  g_autofree char *joined = NULL;

  if (!loam_json_is (last, "type", type) || g_str_equal (type, "reasoning.encrypted")
      || loam_json_int (last, "index", 0) != loam_json_int (piece, "index", 0))
    return FALSE;
  joined = g_strconcat (loam_json_text (last, member), loam_json_text (piece, member), NULL);
  json_object_set_string_member (json_node_get_object (last), member, joined);
  if (*signature != '\0')
    json_object_set_string_member (json_node_get_object (last), "signature", signature);
  return TRUE;
}

static void
read_details (LoamReplyReader *reader, JsonNode *pieces)
{
  JsonArray *details = ((State *) reader->state)->details;

  for (guint i = 0; i < loam_json_length (pieces); i++) {
    JsonNode *piece = loam_json_at (pieces, i);
    guint count = json_array_get_length (details);

    if (!loam_json_is_object (piece)
        || (count > 0 && join_detail (json_array_get_element (details, count - 1), piece)))
      continue;
    if (loam_reply_reader_has_room (reader, count))
      json_array_add_element (details, json_node_copy (piece));
  }
}

static gboolean
is_complete (const LoamToolCall *call)
{
  g_autoptr (JsonNode) arguments = loam_json_parse (call->arguments->str, -1);

  return *call->name != '\0' && arguments;
}

/* The call that a fragment continues: by id, else by index, else the newest. NULL begins one. */
static LoamToolCall *
find_call (LoamReplyReader *reader, JsonNode *fragment)
{
  State *state = reader->state;
  const char *id = loam_json_text (fragment, "id");
  gint64 index = loam_json_int (fragment, "index", -1);

  for (guint i = reader->reply->calls->len; i-- > 0;) {
    LoamToolCall *call = reader->reply->calls->pdata[i];

    if (*id != '\0' ? !g_str_equal (call->id, id)
                    : index >= 0 && g_array_index (state->indices, gint64, i) != index)
      continue;
    return *loam_json_text (fragment, "function.name") != '\0' && is_complete (call) ? NULL : call;
  }
  return NULL;
}

static void
read_fragment (LoamReplyReader *reader, JsonNode *fragment)
{
  State *state = reader->state;
  LoamToolCall *call = find_call (reader, fragment);
  JsonNode *arguments = loam_json_get (fragment, "function.arguments");
  JsonNode *extra = loam_json_get (fragment, "extra_content");
  gsize before;

  if (!call) {
    gint64 index = loam_json_int (fragment, "index", -1);

    if (!loam_reply_reader_has_room (reader, state->indices->len))
      return;
    call = loam_message_add_call (reader->reply, loam_json_text (fragment, "id"), "");
    g_array_append_val (state->indices, index);
    loam_reply_reader_begin_arguments (reader);
  }
  if (*call->name == '\0')
    loam_set_string (&call->name, loam_json_text (fragment, "function.name"));
  if (extra)
    loam_take_string (&call->extra, loam_json_print (extra));
  before = call->arguments->len;
  if (loam_json_is_object (arguments))
    loam_json_append (call->arguments, "%n", arguments);
  else
    g_string_append (call->arguments, loam_json_text (arguments, ""));
  loam_reply_reader_show_arguments (reader, call->arguments->str + before);
}

/* Servers say "stop" when they mean "tool_calls", and some say it in every chunk. So the reason is
 * used only to reject a reply or to allow it to end, never to tell whether it has calls. */
static void
read_finish_reason (LoamReplyReader *reader, const char *reason)
{
  if (*reason == '\0')
    return;
  reader->may_end = TRUE;
  if (g_str_equal (reason, "length") || g_str_equal (reason, "model_length"))
    reader->reply->stop = LOAM_STOP_CUT_OFF;
  else if (g_str_equal (reason, "content_filter"))
    reader->reply->stop = LOAM_STOP_REFUSED;
  else if (g_str_equal (reason, "error") || g_str_equal (reason, "network_error"))
    loam_reply_reader_fail (reader, loam_fault_new (LOAM_FAULT_BROKE_OFF, reason));
}

static void
read_content (LoamReplyReader *reader, JsonNode *delta)
{
  JsonNode *parts = loam_json_get (delta, "content");

  loam_reply_reader_add_text (reader, loam_json_text (delta, "content"));
  for (guint i = 0; i < loam_json_length (parts); i++)
    loam_reply_reader_add_text (reader, loam_json_text (loam_json_at (parts, i), "text"));
  if (*loam_json_text (delta, "refusal") != '\0') {
    reader->reply->stop = LOAM_STOP_REFUSED;
    loam_reply_reader_add_text (reader, loam_json_text (delta, "refusal"));
  }
}

static void
read_event (LoamReplyReader *reader, JsonNode *event)
{
  JsonNode *choice = loam_json_get (event, "choices.0");
  JsonNode *delta = loam_json_get (choice, "delta");
  JsonNode *fragments;

  if (!delta)
    delta = loam_json_get (choice, "message");
  read_usage (reader, loam_json_get (choice, "usage"));
  read_usage (reader, loam_json_get (event, "usage"));
  read_reasoning (reader, delta);
  read_details (reader, loam_json_get (delta, "reasoning_details"));
  read_content (reader, delta);
  fragments = loam_json_get (delta, "tool_calls");
  for (guint i = 0; i < loam_json_length (fragments); i++)
    read_fragment (reader, loam_json_at (fragments, i));
  read_finish_reason (reader, loam_json_text (choice, "finish_reason"));
}

static void
finish (LoamReplyReader *reader, const LoamConversation *conversation)
{
  State *state = reader->state;
  LoamMessage *reply = reader->reply;
  g_autoptr (GString) member = g_string_new (NULL);

  loam_conversation_name_calls (conversation, reply);
  if (reply->stop == LOAM_STOP_REFUSED && reply->text->len > 0)
    reply->explanation = g_strdup (reply->text->str);

  if (json_array_get_length (state->details) > 0) {
    g_autoptr (JsonNode) details = json_node_init_array (json_node_alloc (), state->details);

    loam_json_append (member, "'reasoning_details':%n", details);
  } else if (state->reasoning_name) {
    loam_json_append (member, "%s:%s", state->reasoning_name, state->reasoning->str);
  }
  if (member->len > 0)
    g_ptr_array_add (reply->replay, g_strdup (member->str));
}

const LoamProtocol loam_protocol_chat = {
  .chat_path = "/chat/completions",
  .models_path = "/models",
  .ends_with_done = TRUE,
  .write = write_request,
  .adapt = adapt,
  .new_state = new_state,
  .free_state = free_state,
  .read_event = read_event,
  .finish = finish,
};
