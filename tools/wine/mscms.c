/* Colour management that opens no profile, so that Qt does without one.
 *
 * Wine 8 has this DLL, but aborts in WcsCreateIccProfile, which Qt calls for each screen.
 */

#include <windows.h>

#define EXPORT __declspec(dllexport)

EXPORT HANDLE WINAPI OpenColorProfileW(void *profile, DWORD access, DWORD sharing, DWORD creation)
{
    return NULL;
}

EXPORT HANDLE WINAPI WcsCreateIccProfile(HANDLE profile, DWORD options) { return NULL; }

EXPORT BOOL WINAPI GetColorProfileFromHandle(HANDLE profile, BYTE *data, DWORD *size)
{
    return FALSE;
}

EXPORT BOOL WINAPI CloseColorProfile(HANDLE profile) { return FALSE; }
