/* A conversation with a model, in no provider's format.
 *
 * It only ever grows. Providers cache by exact prefix, and sign a model's reasoning against all
 * that came before it, so changing an earlier message costs money, or gets the request refused. A
 * conversation is one request, and so stays with one provider and one model. */
#pragma once

#include "loam-request.h"
#include "loam-util.h"
#include "providers/picture.h"

typedef struct {
  const char *name;
  const char *description;
  const char *schema; /* JSON: a flat object with at least one property, which all servers take. */
} LoamToolSpec;

typedef struct {
  char *id; /* Never empty, and unique in the conversation. */
  char *name;
  GString *arguments; /* As the model wrote them, so perhaps not JSON. */
  char *extra;        /* JSON that the provider wants back with this call, or NULL. */

  char *result; /* NULL until the call has been answered. */
  gboolean failed;
} LoamToolCall;

typedef enum {
  LOAM_STOP_DONE,   /* The only reply whose calls may be run. */
  LOAM_STOP_PAUSED, /* Send it back as it is, and the model goes on. */
  LOAM_STOP_CUT_OFF,
  LOAM_STOP_CONTEXT_FULL,
  LOAM_STOP_REFUSED,
  LOAM_STOP_MALFORMED, /* The server could not make a valid call of it. */
} LoamStop;

/* What the user said, or a reply of the model's together with the results of its calls. */
typedef struct {
  gboolean from_model;
  GString *text;
  GPtrArray *pictures; /* LoamPicture. Only the first message has any. */
  GPtrArray *calls;    /* LoamToolCall. */
  LoamStop stop;
  char *explanation; /* Of a refusal; may be NULL. */

  /* What the protocol that read this reply needs to send it back unaltered, as JSON texts. */
  GPtrArray *replay;
} LoamMessage;

LoamMessage *loam_message_new (gboolean from_model, const char *text);
void loam_message_free (LoamMessage *message);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamMessage, loam_message_free)

LoamToolCall *loam_message_add_call (LoamMessage *message, const char *id, const char *name);

/* The arguments if they are a JSON object, else "{}": servers refuse anything else in history. */
char *loam_tool_call_safe_arguments (const LoamToolCall *call);

typedef struct {
  const char *system;        /* Borrowed, like the tools. */
  const LoamToolSpec *tools; /* Ends in { NULL }. */
  GPtrArray *messages;       /* LoamMessage. */
  gboolean forbid_calls;     /* For a last answer. Some protocols cannot say it. */
} LoamConversation;

LoamConversation *loam_conversation_new (const char *system, const LoamToolSpec *tools);
void loam_conversation_free (LoamConversation *conversation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamConversation, loam_conversation_free)

void loam_conversation_add (LoamConversation *conversation, LoamMessage *message); /* Takes it. */

/* Gives a new id to each call of a reply, not yet added, whose own is empty or taken. */
void loam_conversation_name_calls (const LoamConversation *conversation, LoamMessage *reply);

/* Whether a reply without calls holds one as text, as when a server fails to parse it out. */
gboolean loam_conversation_has_stray_call (const LoamConversation *conversation,
                                           const LoamMessage *reply);
