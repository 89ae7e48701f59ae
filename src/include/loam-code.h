/* Reading and changing a world's code, for the browser and the other tools.
 *
 * A class is named "Counter", and its class side "Counter class". Where a selector is NULL, the
 * class's definition is meant: its comment and its header, in Tonel. Positions are offsets in
 * bytes, and a range excludes its end. Every array owns its elements. Reading, and compiling one
 * method, also work while the debugger holds the world paused. */
#pragma once

#include "loam-session.h"

typedef struct {
  gboolean is_error; /* Else a warning. */
  guint start, end;
  char *message;
  char *missing_slot; /* A name that a new slot would declare, or NULL. */
} LoamCodeProblem;

/* A line in a list of classes, methods, matches or tests. */
typedef struct {
  char *class_name;
  char *selector;
  char *group;      /* Its package or its protocol, or NULL. */
  char *detail;     /* The line that matched, or why a test failed; or NULL. */
  guint start, end; /* Of the match, in its source. */
  gboolean is_kernel;
} LoamCodeEntry;

GPtrArray *loam_code_entries_new (void);
/* Adds an entry and answers it, to be filled in further. */
LoamCodeEntry *loam_code_entries_add (GPtrArray *entries, const char *class_name,
                                      const char *selector, const char *group);

/* ---- Reading ---- */

/* Everything that the browser shows for one class and selector. */
typedef struct {
  GPtrArray *classes; /* By package, the world's first; so are kernel classes that it extends. */
  GPtrArray *methods; /* Of both sides of the class, by protocol; empty if there is no class. */
  gboolean has_class;
  gboolean has_tests;
  gboolean is_kernel;  /* Kernel code, which is read-only. */
  char *source;        /* NULL if nothing is there. */
  char *protocol;      /* NULL unless it is a method. */
  GPtrArray *warnings; /* Of LoamCodeProblem. */
  GPtrArray *versions; /* Of LoamCodeChange, newest first. */
  int current_version; /* The newest of them that is in effect, or -1. */
} LoamCodePage;

void loam_code_page_free (LoamCodePage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamCodePage, loam_code_page_free)

/* Answers a LoamCodePage. */
void loam_session_browse (LoamSession *session, const char *class_name, const char *selector,
                          GAsyncReadyCallback callback, gpointer data);

typedef enum {
  LOAM_FIND_TEXT, /* In the names of classes, in selectors, and then in source. */
  LOAM_FIND_IMPLEMENTORS,
  LOAM_FIND_SENDERS,    /* Also methods that have it as a symbol, as for a timer. */
  LOAM_FIND_REFERENCES, /* To a class or a variable. */
} LoamFindKind;

typedef struct {
  LoamFindKind kind;
  const char *class_name; /* Whose variables the text can see; may be NULL. */
  const char *text;
  /* The text is source, and the name to look for is at the position in it. For a variable, senders
   * become references, and implementors the class that it names or belongs to. */
  gboolean at_position;
  guint position;
  gboolean is_method; /* That source begins with a selector and its arguments. */
} LoamCodeQuery;

typedef struct {
  LoamFindKind kind;
  char *name;         /* What was looked for; NULL if there is no name at the position. */
  GPtrArray *entries; /* The world's first. */
  guint n_left_out;
} LoamCodeMatches;

void loam_code_matches_free (LoamCodeMatches *matches);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamCodeMatches, loam_code_matches_free)

/* Answers LoamCodeMatches. */
void loam_session_find_code (LoamSession *session, const LoamCodeQuery *query,
                             GAsyncReadyCallback callback, gpointer data);

typedef struct {
  char *text;   /* A name, a selector, or the keywords that are still missing from one. */
  char *origin; /* The class that it comes from, or NULL. */
} LoamCompletion;

/* For the word that ends at the position in the query's text; its kind is ignored.
 * Answers a GPtrArray of LoamCompletion, the likeliest first. The further variables may be NULL. */
void loam_session_complete (LoamSession *session, const LoamCodeQuery *query,
                            const char *const *variables, GAsyncReadyCallback callback,
                            gpointer data);

/* ---- Changing. Each change is an action. ---- */

typedef enum {
  LOAM_EDIT_METHOD,     /* Compiles the text. A NULL protocol keeps the one that it has. */
  LOAM_EDIT_DEFINITION, /* The text is Tonel, and may change no class but the one that is named. */
  LOAM_EDIT_ADD_SLOT,   /* The text is its name. */
  LOAM_EDIT_REMOVE_METHOD, /* The text is its selector. */
  LOAM_EDIT_REMOVE_CLASS,  /* Its cards are deleted with it. */
} LoamEditKind;

typedef struct {
  LoamEditKind kind;
  const char *class_name; /* Empty for a definition that creates a class. */
  const char *text;
  const char *protocol;
} LoamCodeEdit;

typedef struct {
  gboolean is_done;    /* If FALSE, nothing changed and the one problem says why. */
  GPtrArray *problems; /* Of LoamCodeProblem, in the edit's text. */
  char *class_name;    /* With the selector, where it was saved. */
  char *selector;
  gboolean replaced; /* A method with that selector was there before. */
  guint n_deleted_cards;
  gint64 action; /* 0 if it made no difference. */
} LoamEditOutcome;

void loam_edit_outcome_free (LoamEditOutcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamEditOutcome, loam_edit_outcome_free)

/* Answers a LoamEditOutcome; an error means only that the world is closed or paused. */
void loam_session_edit_code (LoamSession *session, const LoamCodeEdit *edit,
                             GAsyncReadyCallback callback, gpointer data);

/* ---- Tests ---- */

typedef struct {
  GPtrArray *failed; /* Each of LoamCodeEntry. */
  GPtrArray *skipped;
  GPtrArray *passed;
  gboolean was_stopped; /* By loam_session_stop(). */
} LoamTestResults;

void loam_test_results_free (LoamTestResults *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamTestResults, loam_test_results_free)

/* Runs a TestCase, or else the world's TestCases that use the class. A test's changes to the world
 * are undone. Answers LoamTestResults. */
void loam_session_run_tests (LoamSession *session, const char *class_name,
                             GAsyncReadyCallback callback, gpointer data);

/* ---- Drafts: edits that are not compiled yet. They are saved, but make no history. ---- */

typedef struct {
  char *class_name; /* Empty for a new class. */
  char *selector;   /* Empty for a new method. */
  char *text;
  char *base; /* The source from which the edit began, or NULL. */
} LoamDraft;

LoamDraft *loam_draft_new (const char *class_name, const char *selector, const char *text,
                           const char *base);
void loam_draft_free (LoamDraft *draft);

/* A draft without text deletes the saved draft of that class and selector. */
void loam_session_save_draft (LoamSession *session, const LoamDraft *draft);
/* The debugger has one draft, which is listed with the others once the world is next opened. */
void loam_session_save_debugger_draft (LoamSession *session, const LoamDraft *draft);
/* Answers a GPtrArray of LoamDrafts. */
void loam_session_list_drafts (LoamSession *session, GAsyncReadyCallback callback, gpointer data);
