/* The field in which a request is typed. It grows with its lines, brings back earlier requests on
 * Up, and activates "spotlight.send" on Enter. Signal: "changed". */
#pragma once

#include <adwaita.h>

#define LOAM_TYPE_REQUEST_ENTRY (loam_request_entry_get_type ())
G_DECLARE_FINAL_TYPE (LoamRequestEntry, loam_request_entry, LOAM, REQUEST_ENTRY, AdwBin)

char *loam_request_entry_dup_text (LoamRequestEntry *self); /* Without the space around it. */
void loam_request_entry_set_text (LoamRequestEntry *self, const char *text);
void loam_request_entry_set_placeholder (LoamRequestEntry *self, const char *text);
void loam_request_entry_set_editable (LoamRequestEntry *self, gboolean editable);

/* Takes an array of texts, newest first. */
void loam_request_entry_set_earlier (LoamRequestEntry *self, GPtrArray *texts);
