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

/* receiving.c. The value holds a GdkFileList, a GdkTexture or a string. */
void loam_intake_receive (LoamIntake *self, const GValue *value, const LoamDestination *to);
void loam_intake_receive_files (LoamIntake *self, const GSList *files, const LoamDestination *to);

/* saving.c */
void loam_intake_save_table (LoamIntake *self, guint index);
void loam_intake_save_copy (LoamIntake *self, gint64 card);

/* opening.c */
void loam_intake_open_with (LoamIntake *self, gint64 card);
void loam_intake_remove_copies (LoamIntake *self);
