/* A stand-in for the window: it holds a session, and remembers what it has been told. */
#pragma once

#include "loam-session.h"

typedef struct {
  char *path;
  LoamSession *session;

  gboolean has_cards;
  GError *open_error;
  LoamCamera *camera;
  GHashTable *cards; /* By id. */
  guint n_snapshots;
  char *toast;
  gint64 toast_action;
  char *clipboard;
  char *spotlight;
} Window;

#define IDS(...)                                                                                   \
  (const gint64[]){ __VA_ARGS__ }, sizeof ((const gint64[]){ __VA_ARGS__ }) / sizeof (gint64)

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

int run_tests_in_a_new_home (void);

void window_set_up (Window *window, gconstpointer data);
void window_tear_down (Window *window, gconstpointer data);

/* Returns once the world has opened or failed to. */
void window_open (Window *window, LoamSessionFlags flags);
void window_close (Window *window);
/* Returns once the world has carried out every command so far. */
void window_sync (Window *window);

LoamCard *window_card (Window *window, gint64 id); /* Or NULL. */
void window_show_cards (Window *window,
                        guint count); /* The first few, and waits for their views. */
gboolean window_shows (Window *window, gint64 id, const char *text); /* In its outline. */
void window_press (Window *window, gint64 id, const char *label);
char *window_undo (Window *window);
GPtrArray *window_history (Window *window);

/* Stores the result for a caller that waits for it. */
void keep_result (GObject *source, GAsyncResult *result, gpointer slot);

/* Runs `loam` on the window's world, and answers both of its streams. The words end in NULL. */
char *window_run (Window *window, int status, const char *word, ...) G_GNUC_NULL_TERMINATED;
/* Loads the test's cards into the world, which must be closed, and evaluates the code. */
void window_prepare (Window *window, const char *code);
