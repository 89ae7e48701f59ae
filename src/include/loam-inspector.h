/* Looking into objects and changing them, as the inspector does. The calls follow the rules in
 * loam-session.h, and all of them work while the debugger holds the world paused. */
#pragma once

#include "loam-handle.h"
#include "loam-session.h"

typedef enum {
  LOAM_SLOT_FIXED,    /* It cannot be assigned: an element of a set, or what a block has copied. */
  LOAM_SLOT_NAMED,    /* A slot of an object, or a variable of a class. */
  LOAM_SLOT_INDEXED,  /* An element of a sequence. */
  LOAM_SLOT_KEYED,    /* A value in a dictionary. */
  LOAM_SLOT_VARIABLE, /* One that a block shares, or one of the playground's. */
} LoamSlotKind;

/* A place that holds a value. Immutable, for any thread. */
typedef struct {
  LoamSlotKind kind;
  char *name; /* Or the index, or the key as it prints. */
  char *summary;
  char *source; /* Code that makes an equal value, if that is simple; else NULL. */
  LoamHandle *value;
  LoamHandle *key; /* The index, the key or the variable's cell; else NULL. */
} LoamSlot;

LoamSlot *loam_slot_ref (LoamSlot *slot);
void loam_slot_unref (LoamSlot *slot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamSlot, loam_slot_unref)

/* An object at one moment, with one page of its contents. */
typedef struct {
  char *class_name;
  char *summary;
  gint64 card;      /* Its id if it is on the canvas, else 0. */
  GPtrArray *slots; /* Of LoamSlot: all that have names. */

  gboolean has_contents;
  gsize size;          /* How many elements, entries or characters there are in all. */
  gsize first;         /* Where the page begins, from 0. */
  gsize page_size;     /* How many a full page holds. */
  GPtrArray *elements; /* Of LoamSlot. */
  char *text;          /* A string's page, in place of elements, or a block's source; else NULL. */
} LoamInspection;

void loam_inspection_free (LoamInspection *inspection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamInspection, loam_inspection_free)

/* Answers a LoamHandle. */
void loam_session_get_card_handle (LoamSession *session, gint64 card, GAsyncReadyCallback callback,
                                   gpointer data);

/* The page is the one that holds that position, or else the last. This changes nothing. Answers a
 * LoamInspection. */
void loam_session_inspect (LoamSession *session, LoamHandle *object, gsize position,
                           GAsyncReadyCallback callback, gpointer data);

/* ---- Evaluating. Each evaluation is an action of the user's, and has no time limit. ---- */

typedef enum {
  LOAM_EVALUATE_DO,
  LOAM_EVALUATE_PRINT,
  LOAM_EVALUATE_DEBUG, /* Prints too, but first pauses in the debugger. */
} LoamEvaluateMode;

typedef enum {
  LOAM_EVALUATED,
  LOAM_EVALUATED_SYNTAX_ERROR,
  LOAM_EVALUATED_FAILURE,
  LOAM_EVALUATED_STOPPED,
} LoamEvaluatedState;

typedef struct {
  LoamEvaluatedState state;
  char *text;            /* What went wrong; else the value's printString if that was asked for. */
  guint position;        /* Of a syntax error, in bytes. */
  gboolean can_debug;    /* The debugger has captured the failure. */
  LoamHandle *value;     /* NULL unless it went well. */
  LoamHandle *inspected; /* The last object that the code sent #inspect, or NULL. */
} LoamEvaluated;

void loam_evaluated_free (LoamEvaluated *evaluated);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamEvaluated, loam_evaluated_free)

/* With the object as self. Without an object, the code has the playground's variables instead.
 * Answers a LoamEvaluated, also for code that fails; an error means that the session has closed. */
void loam_session_evaluate (LoamSession *session, LoamHandle *object, const char *code,
                            LoamEvaluateMode mode, GAsyncReadyCallback callback, gpointer data);
/* Evaluates the code with the object as self, and puts the value in one of its slots. Answers as
 * loam_session_evaluate() does. */
void loam_session_assign (LoamSession *session, LoamHandle *object, LoamSlot *slot,
                          const char *code, GAsyncReadyCallback callback, gpointer data);

/* Stops these evaluations and what they forked, and leaves the rest of the world running. */
void loam_session_stop_evaluations (LoamSession *session);
