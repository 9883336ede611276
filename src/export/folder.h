/* Writes an export into a folder that may hold other things, an earlier export among them. */
#ifndef EXPORT_FOLDER_H
#define EXPORT_FOLDER_H

#include "backend/backend.h"
#include "export/pack.h"

/* The folder must exist. The pack begins with one profile for each of the devices. An earlier
 * profile that would compete with one of those, or be lost to it, is renamed. Nothing is deleted.
 */
gt_status folder_write(const pack *pack, const gt_device_id *devices, int count, const char *folder,
                       export_voice *say);

#endif
