# Parameters of all nodes, for ./tutorbot and ros2 launch alike. The commonest are here, at their
# defaults; the pages in docs/ list the rest. Edit a copy in TUTORBOT_HOME/config.
/**:
  ros__parameters:
    commands: ""  # the catalogue, for every node that reads it; empty: commands.yaml
/**/listener:
  ros__parameters:
    microphone: default
    language: auto
/**/speaker:
  ros__parameters:
    loudspeaker: default
/**/tutor:
  ros__parameters:
    level: ""  # of a new learner; empty: a placement test
/**/web:
  ros__parameters:
    port: 0
