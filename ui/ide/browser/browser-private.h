/* What the files of the browser share. */
#pragma once

#include "ide/browser/browser.h"
#include "ide/browser/code-list.h"
#include "ide/browser/drafts.h"
#include "ide/browser/place.h"
#include "ide/code-editor.h"

/* Where the user has asked to be. The browser stays where it is until the world has answered. */
typedef struct {
  LoamCodePlace place;
  guint start, end;       /* A range to highlight on arrival. */
  gboolean seeks_main;    /* It is a card's class: go on to its main method. */
  gboolean is_going_back; /* So the place being left is not added to the Back trail. */
  gboolean takes_focus;
} LoamBrowserGoal;

struct _LoamBrowser {
  LoamIdePage parent_instance;
  GtkEditable *search_entry;
  GtkButton *drafts_button;
  GtkPaned *paned;
  GtkStack *lists;
  LoamCodeList *classes;
  LoamCodeList *methods;
  GtkLabel *results_title;
  GtkWidget *stop_button;
  LoamCodeList *results;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *unsaved_mark;
  GtkWidget *save_button;
  GtkToggleButton *versions_button;
  GtkWidget *protocol_bar;
  GtkEditable *protocol_entry;
  GtkWidget *conflict_bar;
  GtkLabel *conflict_label;
  GtkWidget *slot_bar;
  GtkLabel *slot_label;
  GtkStack *views;
  LoamCodeEditor *editor;
  AdwBin *versions;

  LoamDrafts *drafts; /* NULL unless the world is open. */
  LoamBrowserGoal goal;
  guint n_unanswered; /* Of the pages that were asked for. */
  guint refresh_timer;
  GArray *trail; /* Of LoamCodePlace: where Back leads, the latest last. */

  LoamCodePlace place;
  LoamCodePage *page; /* Of that place; NULL at first. */
  char *source;       /* What the editor holds when nothing is unsaved; may be NULL. */
  /* Digests of what is on screen, so that it is not built again while it stays the same. */
  char *shown_warnings;
  char *shown_versions;

  guint search_serial; /* Of the latest search or run of tests. */
  gboolean shows_drafts;
  gboolean is_testing;
};

static inline const LoamDraft *
loam_browser_get_draft (LoamBrowser *self)
{
  return loam_drafts_lookup (self->drafts, LOAM_PLACE_OF (&self->place));
}

/* browser.c: makes the header, the notices and the actions agree with the place. */
void loam_browser_update (LoamBrowser *self);

/* browser-places.c */
void loam_browser_go (LoamBrowser *self, const LoamBrowserGoal *goal);
void loam_browser_refresh (LoamBrowser *self);
void loam_browser_go_back (GtkWidget *widget, const char *action, GVariant *parameter);

/* browser-lists.c */
char *loam_browser_name_place (const char *class_name, const char *selector);
void loam_browser_update_lists (LoamBrowser *self);

/* browser-edits.c */
void loam_browser_install_edit_actions (GtkWidgetClass *klass);
void loam_browser_text_edited (LoamBrowser *self);
const char *loam_browser_get_missing_slot (LoamBrowser *self); /* Or NULL. */

/* browser-search.c */
void loam_browser_install_search_actions (GtkWidgetClass *klass);
void loam_browser_search_changed (LoamBrowser *self);
void loam_browser_close_results (LoamBrowser *self);
