#include "providers/reader.h"

#include <glib/gi18n.h>

/* The longest replies, at one token an event, come to about 30 MB. */
#define LARGEST_STREAM (64 * 1024 * 1024)
/* Parts are found by searching, so their number bounds the work for each event. */
#define MAX_PARTS 256

LoamReplyReader *
loam_reply_reader_new (const LoamProtocol *protocol, LoamPieceFunc on_piece, gpointer data)
{
  LoamReplyReader *reader = g_new0 (LoamReplyReader, 1);

  reader->protocol = protocol;
  reader->on_piece = on_piece;
  reader->data = data;
  reader->state = protocol->new_state ? protocol->new_state () : NULL;
  reader->reply = loam_message_new (TRUE, "");
  reader->line = g_string_new (NULL);
  reader->event = g_string_new (NULL);
  return reader;
}

void
loam_reply_reader_free (LoamReplyReader *reader)
{
  if (reader->state)
    reader->protocol->free_state (reader->state);
  g_clear_pointer (&reader->reply, loam_message_free);
  g_clear_pointer (&reader->fault, loam_fault_free);
  g_string_free (reader->line, TRUE);
  g_string_free (reader->event, TRUE);
  g_free (reader);
}

void
loam_reply_reader_fail (LoamReplyReader *reader, LoamFault *fault)
{
  if (!reader->fault)
    reader->fault = fault;
  else
    loam_fault_free (fault);
}

void
loam_reply_reader_show (LoamReplyReader *reader, LoamProgressKind kind, const char *text)
{
  if (reader->on_piece && *text != '\0')
    reader->on_piece (kind, text, reader->data);
}

void
loam_reply_reader_add_text (LoamReplyReader *reader, const char *text)
{
  g_string_append (reader->reply->text, text);
  loam_reply_reader_show (reader, LOAM_PROGRESS_TEXT, text);
}

void
loam_reply_reader_begin_arguments (LoamReplyReader *reader)
{
  reader->preview = (LoamCodePreview){ 0 };
}

void
loam_reply_reader_show_arguments (LoamReplyReader *reader, const char *piece)
{
  g_autofree char *code = loam_code_preview_feed (&reader->preview, piece);

  loam_reply_reader_show (reader, LOAM_PROGRESS_CODE, code);
}

gboolean
loam_reply_reader_has_room (LoamReplyReader *reader, guint parts)
{
  if (parts >= MAX_PARTS)
    loam_reply_reader_fail (reader,
                            loam_fault_new (LOAM_FAULT_NONSENSE, _ ("it has too many parts")));
  return parts < MAX_PARTS;
}

gint64
loam_reply_reader_tokens (JsonNode *node, const char *path, gint64 otherwise)
{
  gint64 count = loam_json_int (node, path, otherwise);

  return CLAMP (count, 0, G_MAXINT32);
}

static gboolean
wants_more (const LoamReplyReader *reader)
{
  return !reader->fault && !reader->ended;
}

/* An event that is not JSON cannot be skipped: it may have held part of the code. */
static void
read_event (LoamReplyReader *reader, GString *text)
{
  g_autofree char *data = g_strstrip (g_utf8_make_valid (text->str, text->len));
  g_autoptr (JsonNode) event = loam_json_parse (data, -1);

  g_string_truncate (text, 0);
  if (*data == '\0')
    return;
  reader->has_events = TRUE;
  if (g_str_equal (data, "[DONE]"))
    reader->ended = reader->protocol->ends_with_done;
  else if (!event)
    loam_reply_reader_fail (reader,
                            loam_fault_new (LOAM_FAULT_BROKE_OFF, _ ("part of it is not JSON")));
  else if (loam_json_get (event, "error") || loam_json_get (event, "0.error")
           || loam_json_is (event, "type", "error"))
    loam_reply_reader_fail (reader, loam_fault_new_from_json (0, event));
  else
    reader->protocol->read_event (reader, event);
}

/* Every event repeats its name in its data, so only the data fields matter. */
static void
read_line (LoamReplyReader *reader)
{
  GString *line = reader->line;

  if (reader->protocol->is_json_lines) {
    read_event (reader, line);
  } else if (line->len == 0) {
    read_event (reader, reader->event);
  } else if (g_str_has_prefix (line->str, "data:")) {
    g_string_append_len (reader->event, line->str + 5, line->len - 5);
    g_string_append_c (reader->event, '\n');
  }
  g_string_truncate (line, 0);
}

/* Servers label their replies too loosely to go by Content-Type. Some answer a request for a
 * stream with one JSON document, which is then read as a single event. */
static gboolean
is_one_document (const LoamReplyReader *reader)
{
  return !reader->protocol->is_json_lines && (reader->first == '{' || reader->first == '[');
}

static void
read_byte (LoamReplyReader *reader, char byte)
{
  gboolean ends_crlf = reader->after_cr && byte == '\n';

  reader->after_cr = byte == '\r';
  if (reader->first == '\0') {
    if (g_ascii_isspace (byte) || (guchar) byte >= 0x80) /* A byte order mark is not ASCII. */
      return;
    reader->first = byte;
    if (byte == '<')
      loam_reply_reader_fail (reader, loam_fault_new (LOAM_FAULT_NONSENSE, _ ("a web page")));
  }
  if (is_one_document (reader))
    g_string_append_c (reader->event, byte);
  else if (byte != '\r' && byte != '\n')
    g_string_append_c (reader->line, byte);
  else if (!ends_crlf)
    read_line (reader);
}

gboolean
loam_reply_reader_feed (LoamReplyReader *reader, const char *bytes, gsize length)
{
  for (gsize i = 0; i < length && wants_more (reader); i++) {
    if (++reader->size > LARGEST_STREAM)
      loam_reply_reader_fail (reader,
                              loam_fault_new (LOAM_FAULT_NONSENSE, _ ("it is over 64 MB long")));
    else
      read_byte (reader, bytes[i]);
  }
  return wants_more (reader);
}

LoamMessage *
loam_reply_reader_finish (LoamReplyReader *reader, const LoamConversation *conversation)
{
  /* The last event may lack its blank line. */
  if (wants_more (reader) && reader->line->len > 0)
    read_line (reader);
  if (wants_more (reader))
    read_event (reader, reader->event);

  if (wants_more (reader) && !reader->may_end) {
    gboolean foreign = is_one_document (reader)
                       || (!reader->has_events && reader->first != '\0' && reader->first != ':');

    loam_reply_reader_fail (
        reader, loam_fault_new (foreign ? LOAM_FAULT_NONSENSE : LOAM_FAULT_BROKE_OFF, ""));
  }
  if (reader->fault)
    return NULL;
  reader->protocol->finish (reader, conversation);
  return g_steal_pointer (&reader->reply);
}
