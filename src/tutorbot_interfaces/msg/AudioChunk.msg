# A piece of continuous sound.
builtin_interfaces/Time stamp
string seat           # empty: the robot's own microphone or loudspeaker
string turn           # optional on `audio`; on `speech_audio`, the turn that is answered
uint32 sample_rate
uint8 channels 1
int16[] samples       # channels interleaved
bool is_last          # the recording ends here, so no silence need be waited for
