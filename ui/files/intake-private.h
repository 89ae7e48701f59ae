/* What the files of the intake share. */
#pragma once

#include "files/intake.h"
#include "loam-files.h"

struct _LoamIntake {
  GtkWidget parent_instance;
  GtkWidget *outline;
  GtkLabel *hint;
  GtkWidget *progress;
  GtkSpinner *spinner;

  LoamSession *session;
  LoamBoard *board;
  LoamCanvas *canvas;

  GCancellable *closing; /* Once this is cancelled, those three may be gone. */
  guint n_incoming;
  guint progress_timer;

  guint n_copying;      /* Copies that have not reached the clipboard yet. */
  gboolean paste_waits; /* For those. */

  /* What the open file chooser is for. */
  gint64 card;
  LoamView *view;
  const LoamView *table; /* In that view. */
  LoamStoredFile *stored;

  GSList *copies; /* Those that other applications were given. */
};

/* Where something that arrives is to go. */
typedef struct {
  gint64 replaces; /* A file card, or 0. */
  gboolean has_place;
  LoamRect place;
} LoamDestination;

/* intake.c */
void loam_intake_count_incoming (LoamIntake *self, int change);
/* For a drag at a point of the view. The destination has no card to replace. */
LoamDestination loam_intake_get_destination (LoamIntake *self, double x, double y);
void loam_intake_show_drop (LoamIntake *self, const LoamDestination *to); /* NULL hides it. */

/* clipboard.c: the actions "canvas.cut", "canvas.copy", and "paste" in the map. */
void loam_intake_init_clipboard (LoamIntake *self, GActionMap *actions);

/* browser-drop.c */
void loam_intake_accept_browser_drops (LoamIntake *self, GtkWidget *overlay);
gboolean loam_is_browser_drop (GdkDrop *drop);

/* addresses.c. The title may be NULL. Nothing is ever fetched: a web address becomes a note. */
gboolean loam_is_file_address (const char *uri);
void loam_intake_receive_address (LoamIntake *self, const char *uri, const char *title,
                                  const LoamDestination *to);
/* The picture is named after the address that it came from, which may be NULL. */
void loam_intake_receive_picture (LoamIntake *self, GBytes *bytes, const char *media_type,
                                  const char *uri, const LoamDestination *to);

/* receiving.c. The value holds a GdkFileList, a GdkTexture or a string. */
void loam_intake_receive (LoamIntake *self, const GValue *value, const LoamDestination *to);
void loam_intake_receive_files (LoamIntake *self, const GSList *files, const LoamDestination *to);
void loam_intake_receive_bytes (LoamIntake *self, const char *name, GBytes *bytes,
                                const LoamDestination *to);
/* It becomes a note, unless it is a table, JSON or very long. */
void loam_intake_receive_text (LoamIntake *self, const char *text, const LoamDestination *to);
void loam_intake_receive_note (LoamIntake *self, const char *text, const LoamDestination *to);
void loam_intake_make_table (LoamIntake *self, gint64 file, const char *sheet);

/* saving.c */
void loam_intake_save_table (LoamIntake *self, guint index);
void loam_intake_save_copy (LoamIntake *self, gint64 card);

/* opening.c */
void loam_intake_open_with (LoamIntake *self, gint64 card);
void loam_intake_remove_copies (LoamIntake *self);
