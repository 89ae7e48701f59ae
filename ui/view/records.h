/* The grid of a records node: an ordinary table, with a cursor, an editor and a row for a new
 * record laid over it. The functions here are for the files named below.
 *
 * The world reads all text and owns all records, so each edit is a command (see loam-records.h).
 * Until a command's outcome is on screen the grid is busy, and keeps keys and clicks in a queue.
 * Fast typing therefore does exactly what slow typing does. */
#pragma once

#include "loam-records.h"
#include "view/part.h"

#define RECORDS_POPUPS "/loam/view/records-popups.ui"

#define LOAM_TYPE_RECORDS (loam_records_get_type ())
G_DECLARE_FINAL_TYPE (LoamRecords, loam_records, LOAM, RECORDS, GtkWidget)

/* The row after the last record is that for a new one. */
typedef struct {
  guint row;
  guint column;
} RecordsCell;

typedef enum {
  RECORDS_KEY,
  RECORDS_TEXT,
  RECORDS_CLICK,
  RECORDS_DRAG,
  RECORDS_ACTION,
} RecordsInputKind;

typedef struct {
  RecordsInputKind kind;
  guint keyval;
  GdkModifierType state;
  char *text; /* What was typed, or the name of an action. */
  RecordsCell cell;
  int n_presses;
  guint button;
  int mark; /* Which star of a rating was hit, from 1; 1 for a checkbox; else 0. */
} RecordsInput;

/* Called with the answered cells once a command has been carried out. */
typedef void (*RecordsDoneFunc) (LoamRecords *self, GVariant *answer);

struct _LoamRecords {
  GtkWidget parent_instance;
  LoamPart *part;
  GtkWidget *body;   /* Holds the table's part, and the form's. */
  GtkWidget *cursor; /* It has the focus for the current cell. */
  GtkWidget *entry;
  GtkWidget *reason;
  GtkWidget *new_row; /* Owned; it stands inside the table, at its foot. */
  GtkWidget *menu;    /* NULL until it is needed, like the next two. */
  GtkWidget *options;
  GtkWidget *option_list;

  RecordsCell at;
  RecordsCell anchor;      /* The opposite corner of the selection. */
  gboolean has_whole_rows; /* Delete then removes them. */
  int return_column;       /* Where a run of Tabs began, to which Enter goes back; or -1. */
  graphene_rect_t placed;  /* Where the cursor's widgets were last put. */
  gboolean must_reveal;    /* By scrolling, */
  gboolean must_follow;    /* and then by moving the canvas. */
  gboolean is_holding;     /* The world keeps the rows in their places. */
  guint layout_idle;
  guint focus_idle;

  LoamViewEvent *edit;  /* Names the cell that is being edited; else NULL. */
  char *original;       /* NULL if the edit began by typing over the cell. */
  GStrv offered;        /* The options of that cell. */
  GPtrArray *new_texts; /* For each column, what a record that still lacks something has so far. */

  LoamViewEvent *command; /* Under way. */
  RecordsDoneFunc done;
  double sent_at_value;
  gint64 answered_at;
  guint poll;
  LoamCellRange asked;    /* The range of that command. */
  LoamViewEvent *pasting; /* Names the selection while the clipboard is being read. */
  LoamViewEvent *copying; /* The same while its cells are, */
  GPtrArray *copied;      /* with the rows that have come so far. */
  GQueue inputs;
  gboolean has_move;          /* The first of them ended an edit, and moves on if that is taken. */
  GtkIMContext *input_method; /* For what is typed on a cell. */
  gboolean is_composing;      /* The entry's own has the keys. */
  gboolean is_selecting;      /* The pointer went down on a cell. */
};

/* records.c */
const LoamView *records_node (LoamRecords *self);
guint records_count_rows (LoamRecords *self);
guint records_count_columns (LoamRecords *self);
const char *records_title (LoamRecords *self, guint column);
LoamColumnType records_current_type (LoamRecords *self);
gboolean records_is_in_new_row (LoamRecords *self);
LoamCellRange records_selection (LoamRecords *self);
void records_move_to (LoamRecords *self, gint64 row, gint64 column, gboolean extends);
void records_say (LoamRecords *self, const char *reason); /* NULL takes it away. */
void records_refresh (LoamRecords *self);
LoamPart *records_form (LoamRecords *self); /* NULL unless a record is open. */
void records_take_focus (LoamRecords *self);
void records_check_focus (LoamRecords *self);

/* records-layout.c. Boxes are in the grid's coordinates. */
LoamPart *records_table (LoamRecords *self); /* NULL while a form takes its place. */
GtkWidget *records_cell_widget (LoamRecords *self, RecordsCell cell);
gboolean records_cell_box (LoamRecords *self, RecordsCell cell, graphene_rect_t *box);
gboolean records_find_cell (LoamRecords *self, double x, double y, gboolean nearest,
                            RecordsCell *cell);
guint records_page_size (LoamRecords *self);
void records_reveal (LoamRecords *self);
void records_point_popover (GtkWidget *popover, const graphene_rect_t *box);
void records_allocate (GtkWidget *widget, int width, int height, int baseline);
void records_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
GtkWidget *records_new_row_new (LoamRecords *self);
void records_update_new_row (LoamRecords *self);

/* records-input.c */
void records_init_input (LoamRecords *self);
void records_take_input (LoamRecords *self, RecordsInput input); /* Copies its text. */
void records_resume (LoamRecords *self);
void records_skip_move (LoamRecords *self);
void records_drop_input (LoamRecords *self);

/* records-editor.c */
void records_init_editor (LoamRecords *self);
void records_start_edit (LoamRecords *self, const char *typed); /* NULL keeps the cell's text. */
void records_commit (LoamRecords *self);
void records_cancel_edit (LoamRecords *self);
void records_refuse_edit (LoamRecords *self);
void records_set_cell (LoamRecords *self, const char *text);
gboolean records_step_option (LoamRecords *self, int step);
int records_find_missing (LoamRecords *self); /* A column that the new record needs, or -1. */
gboolean records_has_new_texts (LoamRecords *self);
void records_forget_new_texts (LoamRecords *self);

/* records-commands.c */
gboolean records_is_busy (LoamRecords *self);
LoamViewEvent *records_new_command (LoamRecords *self, LoamRecordsVerb verb, LoamCellRange range,
                                    GVariant *cells);
void records_send (LoamRecords *self, LoamViewEvent *command, RecordsDoneFunc done); /* Takes it. */
void records_ask (LoamRecords *self, LoamRecordsVerb verb, GVariant *cells, RecordsDoneFunc done);
void records_run_action (LoamRecords *self, const char *name);
void records_install_actions (GtkWidgetClass *klass);
void records_show_menu (LoamRecords *self, const graphene_rect_t *box);
