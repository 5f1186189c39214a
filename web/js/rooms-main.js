// The screens of the page that other devices get, which has rooms and nothing else.
import { startPage, titled } from "./shell.js";
import { roomScreen } from "./views/room.js";
import { sharedRooms } from "./views/together.js";

startPage({
  home: sharedRooms,
  screens: titled({ together: sharedRooms, room: roomScreen(false) }),
  sections: [],
});
