/* What went wrong in one attempt to reach a provider, whether to try again, and what to say. */
#pragma once

#include "loam-profiles.h"

#include <json-glib/json-glib.h>

typedef enum {
  LOAM_FAULT_SERVER,      /* It said so, by its status or in the stream. */
  LOAM_FAULT_UNREACHABLE, /* No answer began. */
  LOAM_FAULT_UNTRUSTED,   /* Its certificate was not valid. */
  LOAM_FAULT_BROKE_OFF,
  LOAM_FAULT_SILENT,
  LOAM_FAULT_NONSENSE, /* An answer, but not in this protocol. */
} LoamFaultKind;

typedef struct {
  LoamFaultKind kind;
  guint status;          /* HTTP's, or what an error in the stream stands for; else 0. */
  char *codes;           /* The server's types, codes and parameter, joined by spaces. */
  char *message;         /* Valid UTF-8, on one line, and short. */
  gboolean had_pictures; /* The request that it answers. */
  gboolean had_new_key;  /* Likewise: one that the user has just given, and is not stored. */
} LoamFault;

LoamFault *loam_fault_new (LoamFaultKind kind, const char *message);
/* From an error in any of the shapes that servers use. The status is 0 inside a stream. */
LoamFault *loam_fault_new_from_json (guint status, JsonNode *body);
LoamFault *loam_fault_new_from_body (guint status, const char *body, gsize length);
void loam_fault_free (LoamFault *fault);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamFault, loam_fault_free)

/* In the message or the codes, in any case. The words are in lower case. */
gboolean loam_fault_mentions (const LoamFault *fault, const char *words);
gboolean loam_fault_is_transient (const LoamFault *fault);
gboolean loam_fault_is_model_loading (const LoamFault *fault);

/* The profile has its model and address filled in. */
GError *loam_fault_explain (const LoamFault *fault, const LoamProfile *profile);
