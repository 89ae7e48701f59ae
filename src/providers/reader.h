/* Reads one streamed reply, from bytes that may be split anywhere. */
#pragma once

#include "providers/code-preview.h"
#include "providers/protocol.h"

typedef void (*LoamPieceFunc) (LoamProgressKind kind, const char *text, gpointer data);

struct LoamReplyReader {
  /* For the protocol to fill in. */
  gpointer state;
  LoamMessage *reply;
  LoamUsage usage;
  LoamFault *fault;
  gboolean ended;   /* The clean end has come; what follows is ignored. */
  gboolean may_end; /* The end of the stream would be a clean end. */

  /* Private. */
  const LoamProtocol *protocol;
  LoamPieceFunc on_piece;
  gpointer data;
  LoamCodePreview preview;
  GString *line;
  GString *event;
  gsize size;
  char first; /* The first byte that is not blank, or NUL. */
  gboolean after_cr;
  gboolean has_events;
};

LoamReplyReader *loam_reply_reader_new (const LoamProtocol *protocol, LoamPieceFunc on_piece,
                                        gpointer data);
void loam_reply_reader_free (LoamReplyReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamReplyReader, loam_reply_reader_free)

/* Answers whether it wants more. */
gboolean loam_reply_reader_feed (LoamReplyReader *reader, const char *bytes, gsize length);
/* Hands over the reply if the stream ended cleanly. Otherwise answers NULL and leaves a fault. */
LoamMessage *loam_reply_reader_finish (LoamReplyReader *reader,
                                       const LoamConversation *conversation);

/* ---- For protocols ---- */

void loam_reply_reader_fail (LoamReplyReader *reader,
                             LoamFault *fault); /* Takes it. The first one counts. */
void loam_reply_reader_show (LoamReplyReader *reader, LoamProgressKind kind, const char *text);
void loam_reply_reader_add_text (LoamReplyReader *reader,
                                 const char *text); /* To the reply, and shows it. */
/* Shows the code in a piece of the arguments, of the call that was begun last. */
void loam_reply_reader_begin_arguments (LoamReplyReader *reader);
void loam_reply_reader_show_arguments (LoamReplyReader *reader, const char *piece);
/* Whether a reply with this many calls or blocks may have another. If not, the reader fails. */
gboolean loam_reply_reader_has_room (LoamReplyReader *reader, guint parts);
/* A count of tokens, within bounds that make sums safe. */
gint64 loam_reply_reader_tokens (JsonNode *node, const char *path, gint64 otherwise);
