<?xml version="1.0" encoding="ISO-8859-1" ?>
<scenario name="A call that plays a tone for two seconds">
  <send retrans="500"><![CDATA[
    INVITE sip:echo@example.org SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    Max-Forwards: 70
    From: <sip:desk@example.org>;tag=[call_number]
    To: <sip:echo@example.org>
    Call-ID: [call_id]
    CSeq: 1 INVITE
    Contact: <sip:desk@[local_ip]:[local_port]>
    Content-Type: application/sdp
    Content-Length: [len]

    v=0
    o=- 1 1 IN IP4 [local_ip]
    s=-
    c=IN IP4 [media_ip]
    t=0 0
    m=audio [rtpstream_audio_port] RTP/AVP 0
  ]]></send>
  <recv response="180" optional="true"/>
  <recv response="200"/>
  <send><![CDATA[
    ACK sip:echo@example.org SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    Max-Forwards: 70
    From: <sip:desk@example.org>;tag=[call_number]
    To: <sip:echo@example.org>[peer_tag_param]
    Call-ID: [call_id]
    CSeq: 1 ACK
    Content-Length: 0
  ]]></send>
  <nop><action><exec rtp_stream="tone.ulaw,1,0"/></action></nop>
  <pause milliseconds="2200"/>
  <send retrans="500"><![CDATA[
    BYE sip:echo@example.org SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    Max-Forwards: 70
    From: <sip:desk@example.org>;tag=[call_number]
    To: <sip:echo@example.org>[peer_tag_param]
    Call-ID: [call_id]
    CSeq: 2 BYE
    Content-Length: 0
  ]]></send>
  <recv response="200"/>
</scenario>
