/* A container with any layout and any accessible role. Children are added with
 * gtk_widget_set_parent() and its kin. */
#pragma once

#include "view/line-layout.h"

#define LOAM_TYPE_GROUP (loam_group_get_type ())
G_DECLARE_FINAL_TYPE (LoamGroup, loam_group, LOAM, GROUP, GtkWidget)

/* The space between the parts of a card. */
#define LOAM_SPACING 8

GtkWidget *loam_group_new (GtkLayoutManager *layout, GtkAccessibleRole role);
GtkWidget *loam_group_new_box (GtkOrientation orientation, int spacing);

/* Adds a child at the end, and answers it. */
GtkWidget *loam_group_add (GtkWidget *group, GtkWidget *child);
