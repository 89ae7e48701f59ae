#include "gallery/miniature.h"

#include <math.h>

#include "base/util.h"

struct _LoamMiniature {
  GtkWidget parent_instance;
  int child_width;
};

G_DEFINE_FINAL_TYPE (LoamMiniature, loam_miniature, GTK_TYPE_WIDGET)

void
loam_miniature_set_child (LoamMiniature *self, GtkWidget *child, int width)
{
  loam_widget_remove_children (GTK_WIDGET (self));
  self->child_width = width;
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

static void
loam_miniature_size_allocate (GtkWidget *widget, int room_width, int room_height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int width, height;

  if (!child)
    return;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  width = MAX (width, LOAM_MINIATURE (widget)->child_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);

  float scale = MIN (1, MIN ((float) room_width / width, (float) room_height / height));
  graphene_point_t corner = { roundf ((room_width - width * scale) / 2),
                              roundf ((room_height - height * scale) / 2) };

  gtk_widget_allocate (child, width, height, -1,
                       gsk_transform_scale (gsk_transform_translate (NULL, &corner), scale, scale));
}

static void
loam_miniature_dispose (GObject *object)
{
  loam_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (loam_miniature_parent_class)->dispose (object);
}

static void
loam_miniature_class_init (LoamMiniatureClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = loam_miniature_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = loam_miniature_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
loam_miniature_init (LoamMiniature *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_can_focus (GTK_WIDGET (self), FALSE);
}
