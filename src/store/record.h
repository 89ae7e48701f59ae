/* A record: something that the application keeps in C and wants saved with the world, such as a
 * card's place or a timer. It is found by kind and key, and has named fields that hold plain data
 * or Smalltalk values. Whatever such a value reaches is part of the world.
 *
 * This type only carries a record to the store and back. Each field is a place of its own in
 * history, and so is the record's existence: moving a card conflicts neither with making it nor
 * with resizing it. A record that holds a value must be freed before its VM. */
#pragma once

#include "st.h"

/* The store knows three kinds. A card's key is its id in decimal, and a record of any other kind
 * whose key begins with that and a slash ("12/tick") belongs to the card: it is exported and
 * forgotten with it. The other two make up the request log, and their key is an action's id. They
 * are never exported, expire with that action, and all go when a card is forgotten, since any of
 * them may quote it. */
#define LOAM_RECORD_CARD "card"
#define LOAM_RECORD_CARD_STATE "cardState" /* Its place in the stack, size and cached loads. */
#define LOAM_RECORD_SETTING "setting"
#define LOAM_SETTING_CAMERA "camera" /* The key of one. */
#define LOAM_RECORD_REQUEST "request"
#define LOAM_RECORD_TRANSCRIPT "transcript"
/* What an action did to the order of the canvas. It is kept as the request log is. */
#define LOAM_RECORD_PUSHES "pushes"
/* A notice of what a request took from a card. It belongs to the card, but is never exported. */
#define LOAM_RECORD_REMOVAL "removal"

typedef struct LoamRecord LoamRecord;

/* A kind has no slash in it. */
LoamRecord *loam_record_new (const char *kind, const char *key);
LoamRecord *loam_record_new_removed (const char *kind, const char *key);
void loam_record_free (LoamRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamRecord, loam_record_free)

GPtrArray *loam_record_array_new (void); /* It frees its records. */

const char *loam_record_get_kind (const LoamRecord *record);
gboolean loam_record_is_kind (const LoamRecord *record, const char *kind);
const char *loam_record_get_key (const LoamRecord *record);
gint64 loam_record_get_card (const LoamRecord *record); /* The one that it belongs to, or 0. */
void loam_record_set_key (LoamRecord *record, const char *key);
gboolean loam_record_is_removed (const LoamRecord *record);

/* Keeps this change out of history even if the commit belongs to an action. */
void loam_record_set_quiet (LoamRecord *record);

void loam_record_set_boolean (LoamRecord *record, const char *field, gboolean truth);
void loam_record_set_int (LoamRecord *record, const char *field, gint64 number);
void loam_record_set_double (LoamRecord *record, const char *field, double number);
/* NULL and ST_NONE take the field away. */
void loam_record_set_text (LoamRecord *record, const char *field, const char *text);
void loam_record_set_value (LoamRecord *record, const char *field, StVm *vm, StValue value);

/* A field that is absent, or holds something else, reads as the fallback, NULL or ST_NONE. */
gboolean loam_record_get_boolean (const LoamRecord *record, const char *field, gboolean fallback);
gint64 loam_record_get_int (const LoamRecord *record, const char *field, gint64 fallback);
double loam_record_get_double (const LoamRecord *record, const char *field, double fallback);
const char *loam_record_get_text (const LoamRecord *record, const char *field);
StValue loam_record_get_value (const LoamRecord *record, const char *field);
