/* A wire protocol: how a conversation is written, and how a streamed reply is read.
 *
 * Protocols do no input or output, so they can be tested and fuzzed on bytes alone. */
#pragma once

#include "base/json.h"
#include "providers/conversation.h"
#include "providers/fault.h"

/* Ways to ask differently. Each is learnt from a server that rejects the ordinary request, because
 * no list of servers and models would stay right. */
typedef enum {
  LOAM_QUIRK_NO_EXTRAS = 1 << 0, /* Leave out the optional fields for caching and streaming. */
  LOAM_QUIRK_SHORT_OUTPUT = 1 << 1,
  LOAM_QUIRK_COMPLETION_TOKENS = 1 << 2, /* The other name of the output limit. */
  LOAM_QUIRK_NO_SUMMARY = 1 << 3,
  LOAM_QUIRK_NO_REASONING = 1 << 4,     /* Do not ask for it. */
  LOAM_QUIRK_STRIP_REASONING = 1 << 5,  /* Do not send it back. */
  LOAM_QUIRK_ALWAYS_REASONING = 1 << 6, /* Send it back even where there was none. */
  /* About one conversation, and so not remembered for the server. */
  LOAM_QUIRK_STALE_REASONING = 1 << 7,
} LoamQuirks;

typedef struct LoamReplyReader LoamReplyReader;

typedef struct {
  const char *chat_path; /* After the base URL. */
  const char *models_path;
  const char *key_header; /* NULL for a bearer token. */
  const char *version_header;
  const char *version;
  gboolean is_json_lines;      /* Else server-sent events. */
  gboolean ends_with_done;     /* Whether "[DONE]" is a clean end. */
  gboolean truncates_silently; /* Old servers drop what does not fit the context. */
  gboolean obeys_long_waits;   /* Whether a Retry-After of over a minute counts. */

  /* The messages come last, so that each request begins with the one before it. */
  void (*write) (GString *out, const LoamConversation *conversation, const LoamProfile *profile,
                 LoamQuirks quirks);
  /* The quirk that a rejected request calls for, or 0. */
  LoamQuirks (*adapt) (const LoamFault *fault, LoamQuirks quirks);

  gpointer (*new_state) (void); /* May be NULL, like free_state. */
  void (*free_state) (gpointer state);
  void (*read_event) (LoamReplyReader *reader, JsonNode *event);
  /* Completes the reply once the stream has ended cleanly. */
  void (*finish) (LoamReplyReader *reader, const LoamConversation *conversation);
} LoamProtocol;

extern const LoamProtocol loam_protocol_anthropic;
extern const LoamProtocol loam_protocol_responses;
extern const LoamProtocol loam_protocol_chat;
extern const LoamProtocol loam_protocol_ollama;

/* The "tools" array of Chat Completions, which Ollama shares. */
void loam_chat_write_tools (GString *out, const LoamToolSpec *tools);

/* Writes each message with one function or the other, according to its author. */
void loam_write_messages (GString *out, const LoamConversation *conversation, LoamQuirks quirks,
                          void (*write_question) (GString *, const LoamMessage *),
                          void (*write_reply) (GString *, const LoamMessage *, LoamQuirks));
