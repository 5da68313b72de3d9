"""Playing a game or a puzzle beside Angela's matchboxes, with no screen in sight.

mode      a way of playing, such as Teach her. It lists its commands and its panes
activity  what is going on now: a person's game, her training, or a look at her past
script    an activity's generator, which changes the scene and yields the seconds to show it for
scene     all that the screen draws
"""
