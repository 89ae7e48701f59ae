/* What the files of the workspace share. */
#pragma once

#include "canvas/canvas.h"
#include "files/intake.h"
#include "history/history-panel.h"
#include "ide/ide-panel.h"
#include "loam-debug.h"
#include "opened/card-page.h"
#include "opened/card-window.h"
#include "shelf/shelf.h"
#include "sidebar/sidebar.h"
#include "sound/speaker.h"
#include "spotlight/spotlight.h"
#include "window/bottom-bar.h"
#include "window/find-bar.h"
#include "window/removal-banners.h"
#include "window/workspace.h"

struct _LoamWorkspace {
  AdwBin parent_instance;
  GtkWidget *safe_banner;
  GtkWidget *paused_banner;
  GtkLabel *paused_label;
  LoamRemovalBanners *removals;
  LoamFindBar *find_bar;
  LoamIdePanel *tools;
  GtkOverlay *overlay;
  AdwBin *shelf_bin;
  LoamBottomBar *bottom_bar;
  GtkWidget *zoom_controls;
  GtkButton *zoom_level;
  GtkRevealer *history_revealer;

  LoamSession *session; /* NULL once closed. */
  LoamBoard *board;
  LoamCanvas *canvas;
  LoamIntake *intake;
  LoamSpeaker *speaker; /* NULL in safe mode. */
  GSimpleActionGroup *actions;
  LoamStack *running; /* To be shown once the delay is over; or NULL. */
  guint running_delay;

  GtkWidget *split; /* Has the sidebar's bin, beside all the rest. */
  AdwBin *sidebar_bin;
  gboolean is_narrow;
  gboolean is_adapting; /* The sidebar is following the window's width, and not the user. */
  LoamCardPage *page;   /* Or NULL. */
  GList *card_windows;
  GPtrArray *asked; /* Of LoamQuestion, those that wait for an answer; may be NULL. */
  guint journey;    /* A tick callback, or 0. */

  /* Each is made when it is first needed, to keep the start quick. */
  GtkWidget *empty_page;
  GtkWidget *questions;
  GtkWidget *map;
  guint map_tick;
  LoamSpotlight *spotlight;
  LoamHistoryPanel *history;
  LoamShelf *shelf;
  LoamSidebar *sidebar;
};

/* workspace-arrange.c: the overview map, and keeping new cards tidy. */
void loam_workspace_follow_arrange_settings (LoamWorkspace *self);

/* Moves the map out of the way of the card in use and of the questions, or back. */
/* At the next frame, it finds corners for the questions and then for the map. */
void loam_workspace_place_map (LoamWorkspace *self);
void loam_workspace_place_questions (LoamWorkspace *self);
/* Where a child of the overlay would be, if it were aligned so. */
LoamRect loam_workspace_locate_corner (LoamWorkspace *self, GtkWidget *child, GtkAlign across,
                                       GtkAlign down);

/* workspace-changes.c: undo, redo and forgetting. */
void loam_workspace_add_change_actions (LoamWorkspace *self);
/* Tells how a command went, and drops the reference to the workspace that it held. */
void loam_workspace_report (gpointer data, GAsyncResult *result, const char *success,
                            const char *failure);

/* workspace-debugger.c */
void loam_workspace_add_debugger (LoamWorkspace *self);
void loam_workspace_forget_running (LoamWorkspace *self);

/* workspace-examples.c: the gallery. */
void loam_workspace_add_example_actions (LoamWorkspace *self);

/* workspace-sharing.c: export, Share and import. */
void loam_workspace_add_sharing_actions (LoamWorkspace *self);

/* workspace-ide.c: opening the browser and the other tools. */
void loam_workspace_add_ide_actions (LoamWorkspace *self);

/* workspace-going.c: shows a card, selects it and then calls back, unless it has gone or another is
 * gone to first. Floating data is consumed. */
typedef void (*LoamArrivalFunc) (LoamWorkspace *self, GVariant *data);
void loam_workspace_go_to (LoamWorkspace *self, gint64 card, LoamArrivalFunc arrived,
                           GVariant *data);

/* workspace-page.c */
void loam_workspace_add_page_actions (LoamWorkspace *self);
void loam_workspace_update_page (LoamWorkspace *self);
void loam_workspace_close_page (LoamWorkspace *self);
gint64 loam_workspace_get_page_card (LoamWorkspace *self); /* Or 0. */
/* The page's card, else the only selected one; NULL if there is neither, or it is a group. */
LoamItem *loam_workspace_get_card_to_open (LoamWorkspace *self);

/* workspace-questions.c */
void loam_workspace_show_card_questions (LoamWorkspace *self, LoamCardWindow *window);

/* workspace-sidebar.c */
void loam_workspace_add_sidebar (LoamWorkspace *self);
gboolean loam_workspace_sidebar_has_focus (LoamWorkspace *self);
void loam_workspace_leave_sidebar (LoamWorkspace *self);

/* workspace-sound.c */
void loam_workspace_open_speaker (LoamWorkspace *self);
void loam_workspace_close_speaker (LoamWorkspace *self);
void loam_workspace_update_sounds (LoamWorkspace *self, GPtrArray *changed, GArray *removed);
void loam_workspace_review_loops (LoamWorkspace *self); /* When a window has come or gone. */

/* workspace-windows.c */
void loam_workspace_add_card_window_actions (LoamWorkspace *self);
void loam_workspace_update_card_windows (LoamWorkspace *self);
void loam_workspace_close_card_windows (LoamWorkspace *self);
LoamCardWindow *loam_workspace_find_card_window (LoamWorkspace *self, gint64 card); /* Or NULL. */
/* Tells the session which cards the page and the windows show. */
void loam_workspace_report_opened (LoamWorkspace *self);
