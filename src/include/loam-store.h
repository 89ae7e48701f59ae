/* What the window sees of a world's file: why it was refused, and its history as plain values. */
#pragma once

#include <glib.h>

#define LOAM_STORE_ERROR (loam_store_error_quark ())
GQuark loam_store_error_quark (void);

typedef enum {
  LOAM_STORE_ERROR_NOT_FOUND, /* No such file, action or card; nothing to undo or redo. */
  LOAM_STORE_ERROR_FOREIGN,   /* Not a world. */
  LOAM_STORE_ERROR_NEWER,
  LOAM_STORE_ERROR_DAMAGED, /* See loam_backup_find_newest(). */
  LOAM_STORE_ERROR_READ_ONLY,
  LOAM_STORE_ERROR_IN_USE,
  LOAM_STORE_ERROR_FULL,
  LOAM_STORE_ERROR_IO,
  LOAM_STORE_ERROR_CONFLICT, /* An undo or an import clashes with what is there. */
  LOAM_STORE_ERROR_INVALID,  /* A malformed import. */
  LOAM_STORE_ERROR_SANDBOX,  /* See loam_sandbox_reach(). */
} LoamStoreError;

/* What happened to an open world's file. */
typedef enum {
  LOAM_FILE_MOVED,      /* It was renamed or moved, and Loam followed it. */
  LOAM_FILE_REPLACED,   /* Another version took its place, so the world is now in another file. */
  LOAM_FILE_DELETED,    /* Likewise, but nothing took its place. */
  LOAM_FILE_SUPERSEDED, /* A later version that contains this one replaced it: open that. */
  LOAM_FILE_LOST,       /* It is gone, and no other could be made yet. Nothing can be saved. */
} LoamFileEvent;

#define LOAM_ACTOR_USER "you"
#define LOAM_ACTOR_REQUEST "request"
#define LOAM_ACTOR_ROUTINE "routine" /* Plain undo passes over these, */
#define LOAM_ACTOR_CARD "card"       /* and these: what a timer, a load, a tick or a render did. */

typedef enum {
  LOAM_ENTRY_ACTION,
  LOAM_ENTRY_UNDO,
  LOAM_ENTRY_REDO,
} LoamEntryKind;

typedef struct {
  guint64 id;
  gint64 time; /* In microseconds since 1970. */
  char *actor;
  char *summary; /* "Undo: " or "Redo: " and then the target's, for those kinds. */
  char *code;    /* What was evaluated, if that is what the action was; else NULL. */
  LoamEntryKind kind;
  guint64 target;  /* The action that an undo or a redo was about. */
  gboolean undone; /* For an undo or a redo: it has been reversed since. */
  gboolean has_outside_effect;
  gboolean changes_code;
  GArray *cards; /* Of gint64: those that it changed. NULL for none, or unless asked for. */
} LoamHistoryEntry;

typedef struct {
  guint64 card;   /* If not 0, only what changed this card, what it holds, or its classes. */
  guint64 before; /* If not 0, only entries with a smaller id. */
  guint limit;    /* 0 for all. */
  gboolean with_automatic; /* Also the actions of LOAM_ACTOR_CARD. */
  gboolean with_cards;     /* Fills in each entry's cards, which reads all of them. */
} LoamHistoryFilter;

typedef struct {
  guint64 action;
  gint64 time;
  char *actor;
  char *summary;
  char *class_name; /* "Counter", or "Counter class". */
  char *selector;   /* NULL for the class's definition. */
  char *before;     /* NULL if it was added. */
  char *after;      /* NULL if it was removed. */
  char *diff;       /* Every line of both, each after " ", "-" or "+". */
} LoamCodeChange;
